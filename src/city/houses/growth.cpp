#include "city/houses/growth.hpp"

#include "city/houses/levels.hpp"
#include "city/houses/needs.hpp"
#include "city/houses/residents.hpp"
#include "city/layout/layout.hpp"

namespace limes::city {
namespace {

/// What a growing house may take, from what it likes best.
enum class Taking : std::uint8_t { houses, clear_land, gardens };

std::optional<Taking> needed_to_take(const Rules& rules, const State& state, const Building& home,
                                     Point at) {
  if (const Building* other = state.building_at(at)) {
    if (other->id == home.id) return Taking::houses;
    const bool yields = other->house && other->house->level <= home.house->level &&
                        (other->footprint.width == 1 || rules.housing.breaks_up_neighbours);
    return yields ? std::optional{Taking::houses} : std::nullopt;
  }
  if (!state.buildable().contains(at) || at == state.land.entry || at == state.land.exit) {
    return std::nullopt;
  }
  const Tile& tile = state.land.tiles[at];
  if (tile.terrain != Terrain::open ||
      tile.elevation != state.land.tiles[home.footprint.corner()].elevation) {
    return std::nullopt;
  }
  if (state.lots[at] == Lot{}) return Taking::clear_land;
  if (state.lots[at] == Lot{.cover = Cover::garden}) return Taking::gardens;
  return std::nullopt;
}

std::optional<Taking> needed_to_take(const Rules& rules, const State& state, const Building& home,
                                     Rect site) {
  Taking worst = Taking::houses;
  for (const Point at : site) {
    const std::optional<Taking> taking = needed_to_take(rules, state, home, at);
    if (!taking) return std::nullopt;
    worst = std::max(worst, *taking);
  }
  return worst;
}

/// The best level up to this one that stands on a single tile.
LevelId single_level(const Rules& rules, LevelId level) {
  while (level.value > 0 && rules.houses[level].side > 1) --level.value;
  return level;
}

void absorb(const Rules& rules, State& state, BuildingId taker, BuildingId other) {
  House& into = *state.buildings[taker].house;
  const House& from = *state.buildings[other].house;
  count_in_census(rules, state, from, -1);
  move_in(rules, state, into, from.residents);
  for (const GoodId good : rules.goods.ids()) into.stock[good] += from.stock[good];
  into.tax_owed += from.tax_owed;
  if (from.expected > 0) {
    for (Walker& walker : state.walkers) {
      if (walker.goal == other) walker.goal = taker;
    }
    into.expected += from.expected;
  }
  remove_building(rules, state, other);
}

/// Leaves a house its north square, and gives back the plots that are made of its other tiles.
std::vector<BuildingId> shrink_to(const Rules& rules, State& state, BuildingId id, int side) {
  Building& home = state.buildings[id];
  const Rect before = home.footprint;
  const Rect kept{before.x, before.y, side, side};
  const TypeId plot = home.type;
  std::vector<BuildingId> plots;
  if (kept == before) return plots;
  resize_building(rules, state, home, kept);
  for (const Point at : before) {
    if (!kept.contains(at)) plots.push_back(add_building(rules, state, plot, Rect::cell(at)).id);
  }
  return plots;
}

}  // namespace

bool lots_allow_merging(const Rules& rules, const State& state, Rect square) {
  if (state.land.tiles[square.corner()].houses_apart) return false;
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

std::optional<BuildingId> merger_at(const Rules& rules, const State& state, Point corner) {
  const Rect square{corner.x, corner.y, 2, 2};
  const Building* north = state.building_at(corner);
  for (const Point at : square) {
    const Building* home = state.building_at(at);
    if (!home || !home->inhabited() || home->footprint.width > 1) return std::nullopt;
    if (home->house->level != north->house->level) return std::nullopt;
  }
  if (!rules.houses[north->house->level].merges || !lots_allow_merging(rules, state, square)) {
    return std::nullopt;
  }
  return north->id;
}

void merge_square(const Rules& rules, State& state, BuildingId north) {
  const Point corner = state.buildings[north].footprint.corner();
  grow_onto(rules, state, north, {corner.x, corner.y, 2, 2});
}

std::optional<Rect> site_for_next_level(const Rules& rules, const State& state,
                                        const Building& home) {
  const std::optional<LevelId> next = next_level(rules, *home.house);
  if (!next) return std::nullopt;
  const Rect now = home.footprint;
  const int side = rules.houses[*next].side;
  if (side <= now.width) return now;

  std::optional<Rect> best;
  Taking least = Taking::gardens;
  for (const Point shift : {Point{0, 0}, Point{-1, -1}, Point{-1, 0}, Point{0, -1}}) {
    const Rect site{now.x + shift.x, now.y + shift.y, side, side};
    const std::optional<Taking> taking = needed_to_take(rules, state, home, site);
    if (!taking || (best && *taking >= least)) continue;
    best = site;
    least = *taking;
  }
  return best;
}

void grow_onto(const Rules& rules, State& state, BuildingId id, Rect site) {
  if (site == state.buildings[id].footprint) return;
  for (const Point at : site) {
    const Building* other = state.building_at(at);
    if (!other) {
      set_lot(rules, state, at, {});
    } else if (other->id != id) {
      if (other->footprint.width > 1) {
        split_house(rules, state, other->id, single_level(rules, other->house->level));
      }
      absorb(rules, state, id, state.caches.occupant[at]);
    }
  }
  resize_building(rules, state, state.buildings[id], site);
  state.caches.may_be_crowded = true;
}

void split_house(const Rules& rules, State& state, BuildingId id, LevelId level) {
  set_level(rules, state, state.buildings[id], level);
  const std::vector<BuildingId> pieces = shrink_to(rules, state, id, rules.houses[level].side);
  const int shares = count_of(pieces) + 1;
  Building& north = state.buildings[id];
  const House whole = *north.house;
  const int people = count_of(whole.residents);
  count_in_census(rules, state, whole, -1);

  // Dealt round from the oldest, the north house first. What will not go round is left to it.
  std::vector<Ages> dealt(shares);
  for (int turn = 0; turn < people; ++turn) {
    const int share = turn < people - people % shares ? turn % shares : 0;
    dealt[share].push_back(whole.residents[people - 1 - turn]);
  }
  state.caches.may_be_crowded = true;
  north.house->residents.clear();
  move_in(rules, state, *north.house, dealt.front());

  for (int share = 1; share < shares; ++share) {
    Building& piece = state.buildings[pieces[share - 1]];
    set_level(rules, state, piece, single_level(rules, level));
    piece.fire_risk = north.fire_risk;
    piece.damage = north.damage;
    House& house = *piece.house;
    house.served_until = whole.served_until;
    house.registered_until = whole.registered_until;
    house.sentiment = whole.sentiment;
    house.kinds_eaten = whole.kinds_eaten;
    for (const GoodId good : rules.goods.ids()) {
      house.stock[good] = whole.stock[good] / shares;
      north.house->stock[good] -= house.stock[good];
    }
    move_in(rules, state, house, dealt[share]);
  }
}

void revert_to_plots(const Rules& rules, State& state, BuildingId id) {
  Building& home = state.buildings[id];
  home.fire_risk = 0;
  home.damage = 0;
  set_level(rules, state, home, LevelId{0});
  shrink_to(rules, state, id, 1);
}

}  // namespace limes::city
