#include "game/campaign/war_council.hpp"

#include "game/campaign/assault_plan.hpp"
#include "game/undo.hpp"

namespace limes::game {

Checked<WarCouncil> WarCouncil::of(const Game& game, const empire::Attack& attack) {
  return foresee(game, {attack}).map([&](Foreseen&& foreseen) {
    const empire::State& empire = *game.empire;
    const empire::City& city = empire.cities[foreseen.assault.city];
    return WarCouncil(
        {.city_name = city.name,
         .attacker = empire.players[foreseen.assault.attacker].civilization,
         .defender = empire.players[city.owner].civilization,
         .order = {attack}},
        siege::begin(game.rules.siege, std::move(foreseen.battle), terms_of_assault()));
  });
}

AssaultCard WarCouncil::card() const {
  AssaultCard card = card_;
  card.order.plan = AssaultPlan{state_.battle.attackers.posts, state_.battle.retreat};
  return card;
}

Checked<> WarCouncil::edit(const Rules& rules, const siege::Command& command) {
  if (!siege::side_edited(command)) return refuse("game-only-a-plan");
  return siege::check(rules.siege, state_, command).map([&] {
    if (earlier_.size() == most_orders_undone) earlier_.erase(earlier_.begin());
    earlier_.push_back(state_.battle);
    siege::apply(rules.siege, state_, command);
  });
}

Checked<> WarCouncil::undo(const Rules& rules) {
  if (!can_undo()) return refuse("game-nothing-to-undo");
  state_ = siege::begin(rules.siege, std::move(earlier_.back()), state_.terms);
  earlier_.pop_back();
  return {};
}

}  // namespace limes::game
