#include "empire/units/movement.hpp"

#include "empire/units/roster.hpp"

namespace limes::empire {

bool knows_bridges(const Rules& rules, const Player& player) {
  return std::ranges::any_of(player.techs, [&](TechId id) { return rules.techs[id].bridges; });
}

int step_cost(const View& view, Point from, Point to, bool bridges) {
  const bool by_road = view.has_road(from) && view.has_road(to) && !view.is_foreign(to) &&
                       (bridges || !view.crosses_river(from, to));
  return by_road ? 1 : view.terrain(to).move * view.rules().land.road_steps_per_move;
}

void pay_for_step(const Rules& rules, const State& state, Unit& unit, Point to) {
  const bool bridges = knows_bridges(rules, state.players[unit.owner]);
  const int cost = step_cost(View(rules, state, unit.owner), unit.at, to, bridges);
  unit.moves = std::max(0, unit.moves - cost);
  unit.moved = true;
}

void take_step(const Rules& rules, State& state, Unit& unit, Point to) {
  pay_for_step(rules, state, unit, to);
  place_unit(rules, state, unit, to);
}

}  // namespace limes::empire
