#include "siege/cycle/deeds.hpp"
#include "siege/cycle/sides.hpp"

namespace limes::siege {
namespace {

bool lets_defender_in(const Rules& rules, const State& state, Point at) {
  const Contents& cell = state.contents[at];
  if (cell.troop) return false;
  return !cell.work || rules.works[state.board().works[*cell.work].kind].form == WorkForm::gate;
}

/// The works weigh the same for both sides, so guards gather behind the wall that is being broken.
void update_sally_field(State& state, const Ranks& attackers) {
  state.sally_field.restart(state.work_weights);
  for (const Ranks::Place& place : attackers) state.sally_field.add_anchor(place.at);
}

/// S-FIGHT-3: a step toward the attackers, while any is near enough to his post.
void sally(const Rules& rules, State& state, Troop& troop, const Ranks& attackers) {
  const Post& post = state.post_of(troop);
  const auto intruder =
      attackers.nearest(state, post.at, post.sally, [](const Troop& /*any*/) { return true; });
  if (!intruder) return;
  const Troop& foe = state.troops[*intruder];
  // A gap is best held from behind, unless he would only be shot there.
  const bool holds_the_gap = !rules.troops[foe.kind].shoots();

  const std::optional<Weight> own_total = state.sally_field.total(troop.at);
  if (!own_total) return;
  Point best = troop.at;
  std::pair best_rank{*own_total, squared_distance(troop.at, foe.at)};
  for (const Point step : eight_steps) {
    const Point to = troop.at + step;
    if (!state.board().can_enter(to) || !lets_defender_in(rules, state, to)) continue;
    if (steps_between(to, post.at) > post.sally) continue;
    if (holds_the_gap && state.contents[to].rampart) continue;
    const std::pair rank{*state.sally_field.total(to), squared_distance(to, foe.at)};
    if (rank < best_rank) {
      best = to;
      best_rank = rank;
    }
  }
  if (best != troop.at) step_to(rules, state, troop, best);
}

}  // namespace

void defenders_act(const Rules& rules, State& state, const Ranks& attackers) {
  update_sally_field(state, attackers);
  for (const Ranks::Place& place : Ranks(state, Side::defence)) {
    Troop& troop = state.troops[place.troop];
    if (!is_ready(state, troop) || fight_nearest(rules, state, troop, attackers)) continue;
    if (!troop.aloft) sally(rules, state, troop, attackers);
  }
}

}  // namespace limes::siege
