#include "city/houses/levels.hpp"

#include "city/houses/needs.hpp"
#include "city/houses/residents.hpp"
#include "city/layout/desirability.hpp"
#include "city/layout/layout.hpp"

namespace limes::city {
namespace {

Rect square_from(const Building& north) {
  return {north.footprint.x, north.footprint.y, 2, 2};
}

bool can_merge(const Rules& rules, const State& state, const Building& north) {
  if (north.footprint.width > 1 || !rules.houses[north.house->level].merges) return false;
  for (const Point at : square_from(north)) {
    const Building* other = state.building_at(at);
    if (!other || !other->inhabited() || other->footprint.width > 1) return false;
    if (other->house->level != north.house->level) return false;
  }
  return lots_allow_merging(rules, state, square_from(north));
}

void absorb(const Rules& rules, State& state, BuildingId north, BuildingId other) {
  House& into = *state.buildings[north].house;
  const House& from = *state.buildings[other].house;
  count_in_census(rules, state, from, -1);
  move_in(rules, state, into, from.residents);
  for (const GoodId good : rules.goods.ids()) into.stock[good] += from.stock[good];
  into.tax_owed += from.tax_owed;
  for (Walker& walker : state.walkers) {
    if (walker.goal == other) walker.goal = north;
  }
  into.expected += from.expected;
  remove_building(rules, state, other);
}

void merge(const Rules& rules, State& state, BuildingId north) {
  const Rect square = square_from(state.buildings[north]);
  for (const Point at : square) {
    if (at != square.corner()) absorb(rules, state, north, state.caches.occupant[at]);
  }
  resize_building(rules, state, state.buildings[north], square);
}

bool is_plain_plot(const Building& home) {
  return home.house->level == LevelId{0} && home.footprint.width == 1 && home.fire_risk == 0;
}

void revert_to_plots(const Rules& rules, State& state, Building& home) {
  const Rect footprint = home.footprint;
  const TypeId plot = home.type;
  home.fire_risk = 0;
  home.damage = 0;
  set_level(rules, state, home, LevelId{0});
  resize_building(rules, state, home, Rect::cell(footprint.corner()));
  for (const Point at : footprint) {
    if (at != footprint.corner()) add_building(rules, state, plot, Rect::cell(at));
  }
}

/// The level that a house has after today's check.
LevelId judge(const Rules& rules, const State& state, Building& home) {
  House& house = *home.house;
  const Amounts has = supplies_of(rules, state, home);
  if (!has.covers(asked_to_stay(rules, house)) || !holds_wares(house, rules.houses[house.level])) {
    if (++house.failing_days < rules.housing.days_to_decline) return house.level;
    house.failing_days = 0;
    return {std::max(0, house.level.value - 1)};
  }
  house.failing_days = 0;
  const std::optional<LevelId> next = next_level(rules, house);
  const bool rises =
      next && has.covers(asked_to_rise(rules, house)) && holds_wares(house, rules.houses[*next]);
  return rises ? *next : house.level;
}

}  // namespace

void set_level(const Rules& rules, State& state, Building& home, LevelId level) {
  count_in_census(rules, state, *home.house, -1);
  spread_appeal(state, home.footprint, appeal_of(rules, home), -1);
  home.house->level = level;
  spread_appeal(state, home.footprint, appeal_of(rules, home), 1);
  count_in_census(rules, state, *home.house, 1);
}

bool lots_allow_merging(const Rules& rules, const State& state, Rect square) {
  const auto lot_of = [&](Point at) {
    const int block = rules.housing.merge_block;
    const Seed drawn = derive_seed(state.seed, at.y / block * longest_side + at.x / block);
    return static_cast<std::uint64_t>(drawn) % rules.housing.merge_lots;
  };
  const auto lot = lot_of(square.corner());
  for (const Point at : square) {
    if (lot_of(at) != lot) return false;
  }
  return true;
}

void reshape_houses(const Rules& rules, State& state) {
  std::vector<BuildingId> changing;
  for (const Building& home : state.buildings) {
    if (!home.house) continue;
    if (home.inhabited() ? can_merge(rules, state, home) : !is_plain_plot(home)) {
      changing.push_back(home.id);
    }
  }
  for (const BuildingId id : changing) {
    // An earlier square may have taken this house, or one of its three.
    Building* home = state.buildings.find(id);
    if (!home) continue;
    if (!home->inhabited()) {
      revert_to_plots(rules, state, *home);
    } else if (can_merge(rules, state, *home)) {
      merge(rules, state, id);
    }
  }
  settle_layout(rules, state);
}

void rise_and_decline(const Rules& rules, State& state) {
  // All are judged by the same field of desirability, before any of them changes it.
  std::vector<std::pair<Building*, LevelId>> changes;
  for (Building& home : state.buildings) {
    if (!home.inhabited()) continue;
    const LevelId level = judge(rules, state, home);
    if (level != home.house->level) changes.emplace_back(&home, level);
  }
  for (const auto& [home, level] : changes) set_level(rules, state, *home, level);
}

}  // namespace limes::city
