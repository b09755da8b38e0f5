#include "empire/barbarians/barbarians.hpp"
#include "empire/realm/research.hpp"
#include "empire/state/events.hpp"
#include "empire/units/roster.hpp"

namespace limes::empire {
namespace {

bool is_wilderness(const Rules& rules, const State& state, Point at) {
  const Tile& tile = state.world[at];
  if (tile.owner || tile.camp || tile.hut || !rules.terrains[tile.terrain].is_land()) return false;
  return std::ranges::none_of(state.players, [&](const Player& player) {
    return !player.barbarian && player.watchers[at] > 0;
  });
}

void pitch_camp(const Rules& rules, State& state) {
  std::vector<Point> sites = state.world.shape.all_tiles();
  std::erase_if(sites, [&](Point at) { return !is_wilderness(rules, state, at); });
  if (sites.empty()) return;
  const Point site = state.random.pick(sites);
  state.world[site].camp = true;
  raise_barbarians(rules, state, site, 1);
}

/// The latest age that two civilizations have entered.
AgeId second_age(const Rules& rules, const State& state) {
  std::vector<AgeId> ages{AgeId{0}, AgeId{0}};
  for (const PlayerId id : state.players.ids()) {
    if (state.is_civilization(id)) ages.push_back(age_of(rules, state.players[id]));
  }
  std::ranges::sort(ages, std::greater{});
  return ages[1];
}

}  // namespace

void raise_barbarians(const Rules& rules, State& state, Point at, int count) {
  for (int raised = 0; raised < count; ++raised) {
    add_unit(rules, state, *state.barbarians, rules.barbarians.units[state.barbarian_age], at,
             rules.barbarians.rank);
  }
}

void spawn_barbarians(const Rules& rules, State& state) {
  const BarbarianRules& numbers = rules.barbarians;
  if (!state.barbarians || state.turn < numbers.first_turn) return;
  const AgeId age = std::max(state.barbarian_age, second_age(rules, state));
  const bool uprising = age > std::exchange(state.barbarian_age, age);

  int camps = 0;
  for (std::size_t index = 0; index < state.world.tiles.size(); ++index) {
    Tile& tile = state.world.tiles[index];
    if (!tile.camp) continue;
    const Point at = state.world.shape.tile_at(index);
    // Borders scatter a camp, though not its people.
    tile.camp =
        !tile.owner && state.occupier_of(at).value_or(*state.barbarians) == state.barbarians;
    if (!tile.camp) continue;
    ++camps;
    if (uprising) raise_barbarians(rules, state, at, numbers.uprising);
    const bool has_room = count_of(state.occupants[at].units) < numbers.camp_size;
    if (has_room && state.random.chance(numbers.spawn_percent, 100)) {
      raise_barbarians(rules, state, at, 1);
    }
  }
  if (uprising && camps > 0) notify_all(state, Message("empire-uprising"));
  const int most_camps = numbers.camps_per_player * (count_of(state.players) - 1);
  if (camps < most_camps && state.random.chance(numbers.camp_percent, 100)) {
    pitch_camp(rules, state);
  }
}

}  // namespace limes::empire
