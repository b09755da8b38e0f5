#include "empire/cities/citizens.hpp"
#include "empire/commands/handlers.hpp"
#include "empire/realm/research.hpp"
#include "empire/turn/turn.hpp"

namespace limes::empire {

Checked<> check(const Asking& /*asking*/, const SetRates& command) {
  if (!command.rates.are_valid()) return refuse("empire-bad-rates");
  return {};
}

void apply(const Acting& acting, const SetRates& command) {
  Player& player = acting.state.players[acting.player];
  const Rates former = std::exchange(player.rates, command.rates);
  if (former.luxury == command.rates.luxury) return;
  for (const CityId id : player.cities)
    arrange_citizens(acting.rules, acting.state, acting.state.cities[id]);
}

Checked<> check(const Asking& asking, const Study& command) {
  if (!asking.rules.techs.contains(command.tech)) return refuse("empire-no-such-item");
  return check_study(asking.rules, asking.state.players[asking.player], command.tech);
}

void apply(const Acting& acting, const Study& command) {
  Research& research = acting.state.players[acting.player].research;
  research = switched_to(research, command.tech);
}

Checked<> check(const Asking& /*asking*/, const EndTurn& /*command*/) {
  return {};
}

void apply(const Acting& acting, const EndTurn& /*command*/) {
  end_turn(acting.rules, acting.state, acting.player);
}

}  // namespace limes::empire
