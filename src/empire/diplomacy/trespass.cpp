#include "empire/diplomacy/trespass.hpp"

#include "empire/diplomacy/treaties.hpp"
#include "empire/state/events.hpp"
#include "empire/units/movement.hpp"
#include "empire/units/roster.hpp"

namespace limes::empire {
namespace {

std::optional<Point> nearest_refuge(const Rules& rules, const State& state, const Unit& unit) {
  const MapShape& shape = state.world.shape;
  const auto is_open = [&](Point at) { return can_stand(rules, state, unit, at); };
  // Nearly always one is close by, so the search widens only as it must.
  for (int radius = 4; radius < shape.width + shape.height; radius *= 2) {
    for (const Point at : shape.within(unit.at, radius)) {
      if (state.world[at].owner.value_or(unit.owner) != unit.owner || at == unit.at) continue;
      if (is_open(at) && std::ranges::any_of(shape.neighbours(at), is_open)) return at;
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<UnitId> trespassers(const State& state, PlayerId host, PlayerId rival) {
  std::vector<UnitId> found;
  if (state.players[host].stances[rival] != Stance::peace || has_passage(state, rival, host)) {
    return found;
  }
  for (const Unit& unit : state.units) {
    if (unit.owner == rival && !unit.carrier && state.world[unit.at].owner == host) {
      found.push_back(unit.id);
    }
  }
  return found;
}

bool send_away(const Rules& rules, State& state, Unit& unit) {
  const std::optional<Point> refuge = nearest_refuge(rules, state, unit);
  if (!refuge) return false;
  if (unit.activity != Activity::exploring) unit.set_activity(Activity::idle);
  unit.route.clear();
  place_unit(rules, state, unit, *refuge);
  return true;
}

void expel_trespassers(const Rules& rules, State& state, PlayerId host, PlayerId rival) {
  std::optional<Point> landing;
  for (const UnitId id : trespassers(state, host, rival)) {
    if (send_away(rules, state, state.units[id])) landing = state.units[id].at;
  }
  if (landing) {
    notify(state, rival, Tone::bad, landing, about(rules, state, host, "empire-expelled"));
  }
}

}  // namespace limes::empire
