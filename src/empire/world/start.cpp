#include "empire/world/start.hpp"

#include <fmt/format.h>

#include "empire/cities/founding.hpp"
#include "empire/turn/victory.hpp"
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

int playable_civilizations(const Rules& rules) {
  return static_cast<int>(std::ranges::count(rules.civilizations, false, &Civilization::barbarian));
}

Result<> check_seats(const Rules& rules, int players, int humans) {
  if (players < 2 || players > most_players) {
    return fail(fmt::format("a game has from 2 to {} players, not {}", most_players, players));
  }
  const int playable = playable_civilizations(rules);
  if (players > playable) {
    return fail(fmt::format("the rules have only {} civilizations, too few for {} players",
                            playable, players));
  }
  if (humans < 0 || humans > players) {
    return fail(fmt::format("a game of {} players has from 0 to {} humans, not {}", players,
                            players, humans));
  }
  return {};
}

/// Unless one is chosen, it is the first in the rules.
Result<CivilizationId> first_civilization(const Rules& rules,
                                          const std::optional<std::string>& key) {
  std::vector<std::string> keys;
  for (const Civilization& civilization : rules.civilizations) {
    if (civilization.barbarian) continue;
    if (!key || key == civilization.key) return rules.civilizations.id_of(civilization);
    keys.push_back(civilization.key);
  }
  const std::string unknown = key.value_or("");
  return fail(fmt::format("there is no civilization \"{}\"{}", unknown, suggestion(unknown, keys)));
}

Result<> set_handicaps(const Rules& rules, State& state, const Setup& setup) {
  for (const PlayerId id : state.players.ids()) {
    if (id.index() < setup.culture_goals.size()) {
      state.players[id].culture_goals = setup.culture_goals[id.index()];
    }
    if (id.index() >= setup.levels.size()) continue;
    const auto level = difficulty_for(rules, setup.levels[id.index()]);
    if (!level) return pass_on(level);
    state.players[id].level = *level;
  }
  return {};
}

std::vector<CivilizationId> draw_civilizations(const Rules& rules, CivilizationId first,
                                               int players, Random& random) {
  std::vector<CivilizationId> drawn;
  for (const CivilizationId id : rules.civilizations.ids()) {
    if (id != first && !rules.civilizations[id].barbarian) drawn.push_back(id);
  }
  random.shuffle(drawn);
  drawn.insert(drawn.begin(), first);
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
    player.relations.resize(civilizations.size());
    player.parts.resize(rules.parts.size());
    player.barbarian = rules.civilizations[civilization].barbarian;
    if (!player.barbarian) continue;
    state.barbarians = id;
    for (const PlayerId other : state.players.ids()) {
      if (other != id) player.stances[other] = state.players[other].stances[id] = Stance::war;
    }
  }
  rebuild_caches(rules, state);
}

void give_heritage(const Rules& rules, Player& player) {
  const Civilization& civilization = rules.civilizations[player.civilization];
  player.traits = civilization.traits;
  player.techs = civilization.techs;
  for (const TraitId id : player.traits) {
    if (rules.traits[id].tech) player.techs.add(*rules.traits[id].tech);
  }
}

std::vector<UnitTypeId> starting_units(const Rules& rules, const Player& player) {
  std::vector<UnitTypeId> units = rules.start.units;
  for (const TraitId id : player.traits) {
    if (rules.traits[id].unit) units.push_back(*rules.traits[id].unit);
  }
  return units;
}

void give_start(const Rules& rules, State& state, PlayerId player, Point at,
                const std::vector<UnitTypeId>& units) {
  for (const UnitTypeId type : units) add_unit(rules, state, player, type, at, rules.war.recruit);
  if (!has_a_future(rules, state, player)) found_city(rules, state, player, at);
}

Result<State> start(const Rules& rules, const Setup& setup) {
  const auto size = size_for(rules, setup.size);
  if (!size) return pass_on(size);
  const auto difficulty = difficulty_for(rules, setup.difficulty);
  if (!difficulty) return pass_on(difficulty);
  const int usual_players = std::min(rules.sizes[*size].players, playable_civilizations(rules));
  const int players = setup.players.value_or(usual_players);
  if (const Result<> seats = check_seats(rules, players, setup.humans); !seats) {
    return pass_on(seats);
  }

  const auto first = first_civilization(rules, setup.civilization);
  if (!first) return pass_on(first);

  State state{.seed = setup.seed,
              .size = *size,
              .difficulty = *difficulty,
              .sieges = setup.sieges,
              .random = Random(setup.seed)};
  auto made = generate_world(rules, rules.sizes[*size], setup.land.value_or(rules.world.land),
                             players, state.random);
  if (!made) return pass_on(made);
  state.world = std::move(made->world);
  std::vector<CivilizationId> civilizations =
      draw_civilizations(rules, *first, players, state.random);
  if (setup.barbarians) civilizations.push_back(rules.barbarians.civilization);
  seat_players(rules, state, civilizations, setup.humans);
  if (const Result<> set = set_handicaps(rules, state, setup); !set) return pass_on(set);
  for (int seat = 0; seat < players; ++seat) {
    const PlayerId id{seat};
    give_heritage(rules, state.players[id]);
    give_start(rules, state, id, made->starts[seat], starting_units(rules, state.players[id]));
  }
  return state;
}

}  // namespace limes::empire
