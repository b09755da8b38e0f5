#include "empire/support/random_play.hpp"

#include <set>

#include "empire/land/water.hpp"
#include "empire/support/politics.hpp"

namespace limes::empire::testing {
namespace {

/// A game in its middle, handed to humans who have met and have the means to do anything.
Tabletop playground(Seed seed, Land land) {
  Tabletop game(empire::Setup{.seed = seed, .size = 60, .humans = 3, .land = land});
  autoplay(game, 70);
  for (const PlayerId player : {first_player, second_player, third_player}) {
    if (game.player(player).cities.empty()) continue;
    game.player(player).gold += 2000;
    if (game.player(first_player).stances[player] == Stance::unmet) {
      introduce(game, first_player, player);
    }
    for (const CityId id : game.view(player).my_cities()) {
      const Point at = game.city(id).at;
      for (const char* key : {"catapult", "horseman", "worker"}) game.add_unit(player, key, at);
      if (is_by_salt_water(game.rules, game.state.world, at)) game.add_unit(player, "galley", at);
    }
  }
  teach_all(game, second_player);
  game.refresh();
  return game;
}

/// Any query has an answer or a refusal, and the command that a plan gives is legal.
void ask_at_random(const Tabletop& game, PlayerId player, Random& random) {
  const Query query = random_query(game, player, random);
  // It has no arguments to get wrong, and is slow.
  if (std::holds_alternative<BorderQuery>(query)) return;
  const Checked<Answer> reply = answer(game.rules, game.state, player, query);
  const Plan* plan = reply ? std::get_if<Plan>(&*reply) : nullptr;
  if (plan == nullptr || plan->needs_war || game.state.capture) return;
  EXPECT_EQ(game.refusal(plan->command), "not refused") << to_json(plan->command);
}

TEST(WholeGameOfWhims, KeepsTheInvariantsAndReloadsTheSame) {
  std::set<std::size_t> kinds_played;
  for (const auto& [seed, land] : {std::pair(11, Land::pangaea), {12, Land::archipelago}}) {
    Tabletop game = playground(seed, land);
    Random random(seed);
    for (int tries = 0; tries < 4000 && !game.state.winner; ++tries) {
      const PlayerId player = whose_turn(game.state).value();
      if (tries % 3 == 0) ask_at_random(game, player, random);
      const Command command = random_command(game, player, random);
      if (!allows(game, command)) continue;
      ASSERT_NO_THROW(game.play(command)) << to_json(command);
      kinds_played.insert(command.index());
      if (whose_turn(game.state) || game.state.winner) continue;

      Tabletop reloaded = game;
      reloaded.reload();
      game.pass_rounds();
      reloaded.pass_rounds();
      ASSERT_EQ(hash_of(reloaded.state), hash_of(game.state));
    }
  }
  EXPECT_GE(kinds_played.size(), 26U);
}

}  // namespace
}  // namespace limes::empire::testing
