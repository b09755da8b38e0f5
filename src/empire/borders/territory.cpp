#include "empire/borders/territory.hpp"

#include "empire/cities/citizens.hpp"
#include "empire/diplomacy/relations.hpp"
#include "empire/land/network.hpp"
#include "empire/state/events.hpp"
#include "empire/state/sight.hpp"

namespace limes::empire {
namespace {

struct Cession {
  Point at;
  std::optional<PlayerId> from;
  std::optional<PlayerId> to;
};

/// One event for each pair of players, at the first of the tiles.
void announce_cessions(const Rules& rules, State& state, std::vector<Cession> cessions) {
  std::erase_if(cessions, [](const Cession& tile) { return !tile.from || !tile.to; });
  while (!cessions.empty()) {
    const Cession first = cessions.front();
    const auto tiles = static_cast<int>(std::erase_if(cessions, [&](const Cession& tile) {
      return tile.from == first.from && tile.to == first.to;
    }));
    notify(state, *first.from, Tone::bad, first.at,
           about(rules, state, *first.to, "empire-tiles-lost").number("tiles", tiles));
    notify(state, *first.to, Tone::good, first.at,
           about(rules, state, *first.from, "empire-tiles-won").number("tiles", tiles));
  }
}

/// E-BORDER-11. The progress stays on the tile.
void stop_foreign_jobs(const Rules& rules, State& state, Point at) {
  const std::optional<PlayerId> owner = state.world[at].owner;
  for (const UnitId id : state.occupants[at].units) {
    Unit& unit = state.units[id];
    if (unit.activity != Activity::working || !owner || owner == unit.owner) continue;
    unit.pause();
    notify(state, unit.owner, Tone::bad, at, about(rules, state, *owner, "empire-job-stopped"));
  }
}

/// A network feels the tiles of its own player, and those of enemies.
bool concerns(const State& state, PlayerId player, const Cession& tile) {
  const auto matters = [&](std::optional<PlayerId> owner) {
    return owner && (owner == player || state.players[player].at_war_with(*owner));
  };
  return matters(tile.from) || matters(tile.to);
}

}  // namespace

void hand_over_tile(const Rules& rules, State& state, Point at, std::optional<PlayerId> owner) {
  const std::optional<PlayerId> former = std::exchange(state.world[at].owner, owner);
  if (owner) gain_sight(state, *owner, seen_from_territory(state.world.shape, at));
  if (former) lose_sight(rules, state, *former, seen_from_territory(state.world.shape, at));
}

void adopt_borders(const Rules& rules, State& state, const Owners& owners,
                   std::optional<PlayerId> founder) {
  std::vector<Cession> cessions;
  for (const Point at : state.world.shape.all_tiles()) {
    const std::optional<PlayerId> former = std::exchange(state.world[at].owner, owners[at]);
    if (former != owners[at]) cessions.push_back({at, former, owners[at]});
  }

  // Sight moves once every tile has, so that a loser remembers the new border whole.
  for (const Cession& tile : cessions) {
    if (tile.to) gain_sight(state, *tile.to, seen_from_territory(state.world.shape, tile.at));
  }
  for (const Cession& tile : cessions) {
    if (tile.from) {
      lose_sight(rules, state, *tile.from, seen_from_territory(state.world.shape, tile.at));
    }
    if (tile.to) meet_neighbours(rules, state, *tile.to, tile.at);
  }
  announce_cessions(rules, state, cessions);
  for (const Cession& tile : cessions) stop_foreign_jobs(rules, state, tile.at);

  for (const PlayerId player : state.players.ids()) {
    const auto touches = [&](const Cession& tile) { return concerns(state, player, tile); };
    if (!founder || player == founder || std::ranges::any_of(cessions, touches)) {
      refresh_network(rules, state, player);
    }
  }
  arrange_all_citizens(rules, state);
}

void recompute_borders(const Rules& rules, State& state, std::optional<PlayerId> founder) {
  const MapShape& shape = state.world.shape;
  BorderCase borders{shape, TileMap<bool>(shape), {}, rules.borders.factor, rules.borders.model};
  for (const Point at : shape.all_tiles()) {
    borders.ocean[at] = rules.terrains[state.world[at].terrain].depth == Depth::ocean;
  }
  for (const City& city : state.cities) {
    borders.claimants.push_back({city.id.value, city.owner, city.at, city.culture(), city.founded});
  }
  adopt_borders(rules, state, owners_of(borders), founder);
}

}  // namespace limes::empire
