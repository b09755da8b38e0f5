#include <set>

#include "game/save.hpp"
#include "game/session/session.hpp"
#include "game/start/new_game.hpp"
#include "game/support/games.hpp"
#include "game/support/random_play.hpp"
#include "game/turns.hpp"

namespace limes::game::testing {
namespace {

using Kinds = std::set<std::string>;

/// Gives one listed command at each step, which must be accepted, and tells the kinds that it gave.
Kinds play_listed(Game& game, const std::vector<Request>& focus, int steps) {
  Random dice(7);
  Session session(game, one_by_one);
  for (const Request& look : focus) must(session.handle(look));
  Kinds seen;
  for (int step = 0; step < steps; ++step) {
    const std::string before = step == 0 ? hash_of_game(game) : "";
    const CommandsByKind by_kind = legal_by_kind(session);
    if (step == 0) {
      EXPECT_EQ(hash_of_game(game), before);
    }
    if (by_kind.empty()) break;

    // The first kind that has not been given yet goes first, so that few steps try many.
    auto kind =
        std::ranges::find_if(by_kind, [&](const auto& each) { return !seen.contains(each.first); });
    if (kind == by_kind.end()) kind = std::next(by_kind.begin(), dice.below(count_of(by_kind)));
    seen.insert(kind->first);
    const Command& command = dice.pick(kind->second);
    EXPECT_EQ(refusal_of(session.handle(as_request(command))), "not refused") << to_json(command);
  }
  must(check_game(game));
  return seen;
}

void expect_among(const Kinds& seen, const Kinds& expected) {
  for (const std::string& kind : expected) EXPECT_TRUE(seen.contains(kind)) << kind;
}

TEST(Legal, EveryListedCommandPassesItsCheckInEveryMode) {
  for (Game game :
       {army_at_the_walls(), contested_frontier(), threatened_city(),
        must(new_game(base_folders(), {.mode = Mode::siege, .scenario = "defence-1"}))}) {
    const std::vector<Legal> listed = Session(game, one_by_one).legal_commands();
    EXPECT_GT(listed.size(), 10U);
    for (const Legal& legal : listed) {
      EXPECT_EQ(refusal_of(check(game, legal.command)), "not refused") << to_json(legal.command);
    }
  }
}

TEST(Legal, AnEmpireCanBePlayedFromTheListAlone) {
  Game game = must(new_game(base_folders(), {.mode = Mode::empire, .size = 60}));
  for (int turn = 0; turn < 25; ++turn) {
    take_turn(game, Conduct::ai, one_by_one);
    play_until_a_seat_acts(game, one_by_one);
  }
  expect_among(play_listed(game, {}, 120),
               {"move", "build", "toggle_tile", "set_specialist", "set_rates", "study", "set_goal",
                "fortify", "disband", "end_turn", "undo"});
}

TEST(Legal, TheListHoldsEveryWholeCommandThatTheAiGives) {
  Game game = must(new_game(base_folders(), {.mode = Mode::empire, .size = 60}));
  int compared = 0;
  const auto submit = [&](const empire::Command& command) {
    const Command order = EmpireOrder{command};
    if (std::holds_alternative<empire::EndTurn>(command) || !check(game, order)) return false;
    const auto stands_for_it = [&](const Legal& legal) {
      return kind_of(legal.command) == kind_of(order) &&
             (!legal.open.empty() || to_json(legal.command) == to_json(order));
    };
    EXPECT_TRUE(std::ranges::any_of(Session(game, one_by_one).legal_commands(), stands_for_it))
        << to_json(order);
    ++compared;
    apply(game, order, one_by_one);
    return true;
  };
  for (int turn = 0; turn < 40; ++turn) {
    empire::ai::play_turn(empire::View(game.rules.empire, *game.empire, first_player), submit);
    take_turn(game, Conduct::idle, one_by_one);
    play_until_a_seat_acts(game, one_by_one);
  }
  EXPECT_GT(compared, 30);
}

TEST(Legal, ATownCanBePlayedFromTheListAlone) {
  Game game = threatened_city();
  expect_among(play_listed(game, {}, 14), {"build", "clear_land", "pass_time", "set_tax_rate"});
}

TEST(Legal, ASiegeCanBePlayedFromTheListAlone) {
  Game game = must(new_game(base_folders(), {.mode = Mode::siege, .scenario = "defence-1"}));
  expect_among(play_listed(game, {}, 14), {"build", "place_troops", "paste", "run_cycles"});
}

TEST(Legal, TheListFollowsTheFocus) {
  Game campaign = army_at_the_walls();
  campaign.empire->players[first_player].gold = 100;
  const empire::CityId own = campaign.empire->players[first_player].cities.front();
  expect_among(play_listed(campaign, {LookAtStreets{own}}, 8), {"build", "grant_gold"});

  Game city = threatened_city();
  expect_among(play_listed(city, {LookAtDefences{}}, 4), {"auto_place", "build"});

  Game war = army_at_the_walls();
  Kinds listed;
  for (const Legal& legal : Session(war, one_by_one).legal_commands()) {
    listed.insert(kind_of(legal.command));
  }
  expect_among(listed, {"attack", "assault_order"});
  const empire::View view(war.rules.empire, *war.empire, first_player);
  const empire::Attack attack{{view.units_at(uv(4, 0)).front()->id}, uv(5, 0)};
  EXPECT_FALSE(play_listed(war, {LookAtAssault{attack}}, 8).contains("run_cycles"));
}

}  // namespace
}  // namespace limes::game::testing
