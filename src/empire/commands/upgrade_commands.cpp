#include "empire/cities/improvements.hpp"
#include "empire/cities/production.hpp"
#include "empire/commands/handlers.hpp"

namespace limes::empire {

Checked<int> price_of(const Asking& asking, const Upgrade& command) {
  const Rules& rules = asking.rules;
  const auto unit = own_unit(asking, command.unit);
  if (!unit) return pass_on(unit);
  const City* city = asking.state.city_at((*unit)->at);
  if (city == nullptr || !has_a(rules, *city, &Improvement::barracks)) {
    return refuse("empire-needs-barracks");
  }
  const auto successor = successor_in(rules, asking.state, *city, (*unit)->type);
  if (!successor) return refuse("empire-no-upgrade");
  const int shields = rules.units[*successor].cost - rules.units[(*unit)->type].cost;
  return std::max(0, shields) * rules.war.upgrade_gold_per_shield;
}

Checked<> check(const Asking& asking, const Upgrade& command) {
  const auto price = price_of(asking, command);
  if (!price) return pass_on(price);
  if (asking.state.units[command.unit].moves == 0) return refuse("empire-no-moves");
  if (*price > asking.state.players[asking.player].gold) {
    return refuse(Message("empire-needs-gold").number("gold", *price));
  }
  return {};
}

void apply(const Acting& acting, const Upgrade& command) {
  State& state = acting.state;
  state.players[acting.player].gold -= *price_of({acting.rules, state, acting.player}, command);
  Unit& unit = state.units[command.unit];
  unit.type = *successor_in(acting.rules, state, *state.city_at(unit.at), unit.type);
  unit.moves = 0;
}

Checked<> check(const Asking& asking, const UpgradeAll& command) {
  Checked<> outcome = refuse("empire-no-such-unit");
  for (const UnitId id : asking.view().my_units()) {
    if (asking.state.units[id].type == command.unit_type && !outcome) {
      outcome = check(asking, Upgrade{id});
    }
  }
  return outcome;
}

void apply(const Acting& acting, const UpgradeAll& command) {
  const Asking asking{acting.rules, acting.state, acting.player};
  for (const UnitId id : acting.view().my_units()) {
    if (acting.state.units[id].type == command.unit_type && check(asking, Upgrade{id})) {
      apply(acting, Upgrade{id});
    }
  }
}

}  // namespace limes::empire
