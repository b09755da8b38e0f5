#include "empire/cities/citizens.hpp"
#include "empire/commands/handlers.hpp"
#include "empire/realm/government.hpp"
#include "empire/realm/research.hpp"
#include "empire/state/events.hpp"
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
  arrange_realm(acting.rules, acting.state, acting.player);
}

Checked<> check(const Asking& asking, const Study& command) {
  if (!asking.rules.techs.contains(command.tech)) return refuse("empire-no-such-item");
  return check_study(asking.rules, asking.state.players[asking.player], command.tech);
}

void apply(const Acting& acting, const Study& command) {
  Research& research = acting.state.players[acting.player].research;
  research = switched_to(research, command.tech);
  acting.state.players[acting.player].goal.reset();
}

Checked<> check(const Asking& asking, const SetGoal& command) {
  if (!asking.rules.techs.contains(command.tech)) return refuse("empire-no-such-item");
  if (asking.state.players[asking.player].knows(command.tech)) return refuse("empire-tech-known");
  if (!asking.rules.techs[command.tech].studied) return refuse("empire-tech-not-studied");
  return {};
}

void apply(const Acting& acting, const SetGoal& command) {
  acting.state.players[acting.player].goal = command.tech;
  pursue_goal(acting.rules, acting.state.players[acting.player]);
}

Checked<> check(const Asking& asking, const Revolt& command) {
  if (!asking.rules.governments.contains(command.government)) return refuse("empire-no-such-item");
  return check_government(asking.rules, asking.state.players[asking.player], command.government);
}

void apply(const Acting& acting, const Revolt& command) {
  revolt(acting.rules, acting.state, acting.player, command.government);
}

Checked<> check(const Asking& asking, const Launch& /*command*/) {
  const Player& player = asking.state.players[asking.player];
  if (!is_enabled(asking.rules, Victory::project)) return refuse("empire-victory-off");
  if (player.launched) return refuse("empire-already-launched");
  for (const PartId part : asking.rules.parts.ids()) {
    if (player.parts[part] < asking.rules.parts[part].count) {
      return refuse(Message("empire-needs-part").term("part", asking.rules.parts[part].key));
    }
  }
  return {};
}

void apply(const Acting& acting, const Launch& /*command*/) {
  acting.state.players[acting.player].launched = true;
  notify_all(acting.state, about(acting.rules, acting.state, acting.player, "empire-launched"));
}

Checked<> check(const Asking& /*asking*/, const EndTurn& /*command*/) {
  return {};
}

void apply(const Acting& acting, const EndTurn& /*command*/) {
  end_turn(acting.rules, acting.state, acting.player);
}

}  // namespace limes::empire
