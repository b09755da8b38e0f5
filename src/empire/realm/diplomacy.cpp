#include "empire/realm/diplomacy.hpp"

#include "empire/cities/citizens.hpp"
#include "empire/land/network.hpp"
#include "empire/state/events.hpp"
#include "empire/units/movement.hpp"
#include "empire/units/roster.hpp"

namespace limes::empire {
namespace {

void set_stance(State& state, PlayerId a, PlayerId b, Stance stance) {
  state.players[a].stances[b] = stance;
  state.players[b].stances[a] = stance;
}

void meet(const Rules& rules, State& state, PlayerId player, std::optional<PlayerId> other,
          Point at) {
  if (!other || state.players[player].stances[*other] != Stance::unmet) return;
  set_stance(state, player, *other, Stance::peace);
  notify(state, player, Tone::plain, at, about(rules, state, *other, "empire-met"));
  notify(state, *other, Tone::plain, at, about(rules, state, player, "empire-met"));
}

bool is_open_to(const Rules& rules, const State& state, const Unit& unit, Point at) {
  return can_enter(rules, rules.units[unit.type].wheeled, state.world[at]) &&
         state.holder_of(at).value_or(unit.owner) == unit.owner;
}

std::optional<Point> nearest_refuge(const Rules& rules, const State& state, const Unit& unit) {
  const MapShape& shape = state.world.shape;
  const auto is_open = [&](Point at) { return is_open_to(rules, state, unit, at); };
  std::optional<Point> nearest;
  for (const Point at : shape.all_tiles()) {
    if (nearest && shape.distance(unit.at, at) >= shape.distance(unit.at, *nearest)) continue;
    if (state.world[at].owner.value_or(unit.owner) != unit.owner) continue;
    if (is_open(at) && std::ranges::any_of(shape.neighbours(at), is_open)) nearest = at;
  }
  return nearest;
}

}  // namespace

void meet_neighbours(const Rules& rules, State& state, PlayerId player, Point at) {
  const auto meet_at = [&](Point tile) {
    meet(rules, state, player, state.world[tile].owner, tile);
    meet(rules, state, player, state.occupier_of(tile), tile);
  };
  meet_at(at);
  for (const Point next : state.world.shape.neighbours(at)) meet_at(next);
}

void declare_war(const Rules& rules, State& state, PlayerId attacker, PlayerId enemy) {
  set_stance(state, attacker, enemy, Stance::war);
  notify(state, attacker, Tone::plain, std::nullopt,
         about(rules, state, enemy, "empire-war-declared-by-us"));
  notify(state, enemy, Tone::bad, std::nullopt,
         about(rules, state, attacker, "empire-war-declared"));
  for (const PlayerId player : {attacker, enemy}) {
    refresh_network(rules, state, player);
    for (const CityId id : state.players[player].cities)
      arrange_citizens(rules, state, state.cities[id]);
  }
}

std::vector<UnitId> trespassers(const State& state, PlayerId host, PlayerId rival) {
  std::vector<UnitId> found;
  if (host == rival || state.players[host].stances[rival] != Stance::peace) return found;
  for (const Unit& unit : state.units) {
    if (unit.owner == rival && state.world[unit.at].owner == host) found.push_back(unit.id);
  }
  return found;
}

void expel_trespassers(const Rules& rules, State& state, PlayerId host, PlayerId rival) {
  std::optional<Point> landing;
  for (const UnitId id : trespassers(state, host, rival)) {
    Unit& unit = state.units[id];
    const std::optional<Point> refuge = nearest_refuge(rules, state, unit);
    if (!refuge) continue;
    if (unit.activity != Activity::exploring) unit.set_activity(Activity::idle);
    unit.route.clear();
    place_unit(rules, state, unit, *refuge);
    landing = refuge;
  }
  if (landing)
    notify(state, rival, Tone::bad, landing, about(rules, state, host, "empire-expelled"));
}

}  // namespace limes::empire
