#include "empire/world/start.hpp"

#include <fmt/format.h>

#include "empire/units/roster.hpp"
#include "empire/world/generator.hpp"

namespace limes::empire {
namespace {

Result<Id<WorldSize>> size_for(const Rules& rules, std::optional<int> side) {
  if (!side) return rules.start.size;
  std::vector<int> sides;
  for (const WorldSize& size : rules.sizes) {
    if (size.side == side) return rules.sizes.id_of(size);
    sides.push_back(size.side);
  }
  return fail(
      fmt::format("a world's size must be one of {}, not {}", fmt::join(sides, ", "), *side));
}

Result<Id<Difficulty>> difficulty_for(const Rules& rules, std::optional<int> level) {
  if (!level) return rules.start.difficulty;
  if (*level < 1 || *level > count_of(rules.difficulties)) {
    return fail(fmt::format("the difficulty must be from 1 to {}, not {}",
                            rules.difficulties.size(), *level));
  }
  return Id<Difficulty>{*level - 1};
}

Result<> check_seats(const Rules& rules, int players, int humans) {
  if (players < 2 || players > most_players) {
    return fail(fmt::format("a game has from 2 to {} players, not {}", most_players, players));
  }
  if (players > count_of(rules.civilizations)) {
    return fail(fmt::format("the rules have only {} civilizations, too few for {} players",
                            rules.civilizations.size(), players));
  }
  if (humans < 0 || humans > players) {
    return fail(fmt::format("a game of {} players has from 0 to {} humans, not {}", players,
                            players, humans));
  }
  return {};
}

/// The rules' first civilization always takes the first seat; the others are drawn.
std::vector<CivilizationId> draw_civilizations(const Rules& rules, int players, Random& random) {
  std::vector<CivilizationId> drawn;
  for (std::size_t index = 1; index < rules.civilizations.size(); ++index)
    drawn.push_back(CivilizationId::at(index));
  random.shuffle(drawn);
  drawn.insert(drawn.begin(), CivilizationId{0});
  drawn.resize(players);
  return drawn;
}

}  // namespace

void seat_players(const Rules& rules, State& state,
                  const std::vector<CivilizationId>& civilizations, int humans) {
  for (const CivilizationId civilization : civilizations) {
    const bool human = count_of(state.players) < humans;
    const PlayerId id = state.players.add({.civilization = civilization,
                                           .human = human,
                                           .awaits_bonus_units = !human,
                                           .government = rules.start.government,
                                           .gold = rules.start.gold,
                                           .rates = {.science = rules.start.science_rate}});
    Player& player = state.players[id];
    player.stances.assign(civilizations.size(), Stance::unmet);
    player.stances[id] = Stance::peace;
    player.memory.resize(state.world.shape.tile_count());
  }
  rebuild_caches(rules, state);
}

Result<State> start(const Rules& rules, const Setup& setup) {
  const auto size = size_for(rules, setup.size);
  if (!size) return pass_on(size);
  const auto difficulty = difficulty_for(rules, setup.difficulty);
  if (!difficulty) return pass_on(difficulty);
  const int players = setup.players.value_or(rules.sizes[*size].players);
  if (const Result<> seats = check_seats(rules, players, setup.humans); !seats)
    return pass_on(seats);

  State state{.seed = setup.seed,
              .size = *size,
              .difficulty = *difficulty,
              .sieges = setup.sieges,
              .random = Random(setup.seed)};
  auto made = generate_world(rules, rules.sizes[*size], setup.land.value_or(rules.world.land),
                             players, state.random);
  if (!made) return pass_on(made);
  state.world = std::move(made->world);
  seat_players(rules, state, draw_civilizations(rules, players, state.random), setup.humans);
  for (const PlayerId player : state.players.ids()) {
    for (const UnitTypeId type : rules.start.units) {
      add_unit(rules, state, player, type, made->starts[player.index()], rules.war.recruit);
    }
  }
  return state;
}

}  // namespace limes::empire
