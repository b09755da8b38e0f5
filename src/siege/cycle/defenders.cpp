#include "siege/cycle/deeds.hpp"
#include "siege/cycle/sides.hpp"

namespace limes::siege {
namespace {

/// The guards' ways toward the attackers, worked out only in a cycle when one of them sallies.
class SallyFields {
 public:
  SallyFields(const Rules& rules, State& state, const Ranks& attackers)
      : rules_(rules), state_(state), attackers_(attackers) {}

  /// The works weigh as for the attackers, so guards gather behind the wall that is being broken.
  const Field& to_anyone() {
    Field& field = state_.sally_field;
    if (std::exchange(sally_made_, true)) return field;
    restart(field, [](const Troop& /*any*/) { return true; });
    field.solve();
    return field;
  }

  const Field& to_shooters() {
    Field& field = state_.sortie_field;
    if (std::exchange(sortie_made_, true)) return field;
    restart(field, [&](const Troop& foe) { return rules_.troops[foe.kind].shoots(); });
    for (const Id<Work> gate : state_.gates) {
      for (const Point at : state_.board().works[gate].footprint.clipped_to(state_.sally_ground)) {
        if (state_.board().can_enter(at)) field.set_weight(at, 1);
      }
    }
    field.solve();
    return field;
  }

 private:
  template <class Predicate>
  void restart(Field& field, Predicate is_sought) {
    field.restart(state_.work_weights, state_.sally_ground);
    for (const Id<Troop> id : attackers_) {
      const Troop& foe = state_.troops[id];
      if (state_.sally_ground.contains(foe.at) && is_sought(foe)) field.add_anchor(foe.at);
    }
  }

  const Rules& rules_;
  State& state_;
  const Ranks& attackers_;
  bool sally_made_ = false;
  bool sortie_made_ = false;
};

bool lets_defender_in(const Rules& rules, const State& state, Point at) {
  const Contents& cell = state.contents[at];
  return !cell.troop && (!cell.work || kind_of(rules, state, *cell.work).form == WorkForm::gate);
}

/// S-FIGHT-3: a step toward the attackers, while any is near enough to his post.
void sally(const Rules& rules, State& state, Troop& troop, const Ranks& attackers,
           SallyFields& fields) {
  const Post& post = state.post_of(troop);
  if (post.sally == 0) return;
  const auto intruder =
      attackers.nearest(state, post.at, post.sally, [](const Troop& /*any*/) { return true; });
  if (!intruder) return;
  const Troop& foe = state.troops[*intruder];
  // A gap is best held from behind, unless he would only be shot there.
  const bool holds_the_gap = !rules.troops[foe.kind].shoots();
  const Field& field = holds_the_gap ? fields.to_anyone() : fields.to_shooters();

  const std::optional<Weight> own_total = field.total(troop.at);
  if (!own_total) return;
  Point best = troop.at;
  std::pair best_rank{*own_total, squared_distance(troop.at, foe.at)};
  for (const Point step : eight_steps) {
    const Point to = troop.at + step;
    const std::optional<Weight> total = field.total(to);
    if (!total || !lets_defender_in(rules, state, to)) continue;
    if (steps_between(to, post.at) > post.sally) continue;
    if (holds_the_gap && state.contents[to].rampart) continue;
    const std::pair rank{*total, squared_distance(to, foe.at)};
    if (rank < best_rank) {
      best = to;
      best_rank = rank;
    }
  }
  if (best != troop.at) step_to(rules, state, troop, best);
}

}  // namespace

void defenders_act(const Rules& rules, State& state, const Ranks& attackers) {
  SallyFields fields(rules, state, attackers);
  for (const Id<Troop> id : Ranks(state, Side::defence)) {
    Troop& troop = state.troops[id];
    if (!is_ready(state, troop) || fight_nearest(rules, state, troop, attackers)) continue;
    if (!troop.aloft) sally(rules, state, troop, attackers, fields);
  }
}

}  // namespace limes::siege
