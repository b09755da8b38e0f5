#include "empire/commands/handlers.hpp"
#include "empire/turn/turn.hpp"

namespace limes::empire {

Checked<const Unit*> own_unit(const Asking& asking, UnitId id) {
  const Unit* unit = asking.view().unit(id);
  if (unit == nullptr) return refuse("empire-no-such-unit");
  return unit;
}

Checked<const City*> own_city(const Asking& asking, CityId id) {
  const City* city = asking.view().city(id);
  if (city == nullptr) return refuse("empire-no-such-city");
  return city;
}

Checked<Point> own_stack(const Asking& asking, const std::vector<UnitId>& units) {
  if (units.empty()) return refuse("empire-no-such-unit");
  IdSet<Unit> named;
  for (const UnitId id : units) {
    const auto unit = own_unit(asking, id);
    if (!unit) return pass_on(unit);
    if (!named.add(id) || (*unit)->at != asking.state.units[units.front()].at) {
      return refuse("empire-not-a-stack");
    }
  }
  return asking.state.units[units.front()].at;
}

Checked<> check(const Rules& rules, const State& state, PlayerId player, const Command& command) {
  if (state.winner) return refuse("empire-game-over");
  if (whose_turn(state) != player) return refuse("empire-not-your-turn");
  if (state.assault) return refuse("empire-siege-under-way");
  if (state.capture && !std::holds_alternative<DecideCapture>(command)) {
    return refuse(
        Message("empire-decide-capture").text("city", state.cities[state.capture->city].name));
  }
  return std::visit(
      [&](const auto& given) {
        return check(Asking{rules, state, player}, given);
      },
      command);
}

void apply(const Rules& rules, State& state, PlayerId player, const Command& command) {
  std::visit([&](const auto& given) { apply(Acting{rules, state, player}, given); }, command);
  carry_on(rules, state, player);
}

}  // namespace limes::empire
