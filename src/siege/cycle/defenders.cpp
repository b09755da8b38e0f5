#include "siege/cycle/deeds.hpp"
#include "siege/cycle/sides.hpp"

namespace limes::siege {
namespace {

bool lets_defender_in(const Rules& rules, const State& state, Point at) {
  if (!state.board().can_enter(at)) return false;
  const Contents& cell = state.contents[at];
  if (cell.troop) return false;
  return !cell.work || rules.works[state.board().works[*cell.work].kind].form == WorkForm::gate;
}

/// S-FIGHT-3: a step toward the attacker who is nearest to his post, or else back toward it.
void sally(const Rules& rules, State& state, Troop& troop, const Ranks& attackers) {
  const Post& post = state.post_of(troop);
  const auto intruder = attackers.nearest(state, post.at, post.sally, true);
  const Point goal = intruder ? state.troops[*intruder].at : post.at;
  if (goal == troop.at) return;

  Point best = troop.at;
  for (const Point step : eight_steps) {
    const Point to = troop.at + step;
    if (squared_distance(to, goal) < squared_distance(best, goal) &&
        steps_between(to, post.at) <= post.sally && lets_defender_in(rules, state, to)) {
      best = to;
    }
  }
  if (best != troop.at) step_to(rules, state, troop, best);
}

}  // namespace

void defenders_act(const Rules& rules, State& state, const Ranks& attackers) {
  for (const Ranks::Place& place : Ranks(state, Side::defence)) {
    Troop& troop = state.troops[place.troop];
    if (!is_ready(state, troop) || fight_nearest(rules, state, troop, attackers)) continue;
    if (!troop.aloft) sally(rules, state, troop, attackers);
  }
}

}  // namespace limes::siege
