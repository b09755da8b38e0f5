#include "siege/cycle/deeds.hpp"
#include "siege/cycle/sides.hpp"
#include "siege/field/weights.hpp"

namespace limes::siege {
namespace {

/// S-FIGHT-2: the work of its plan, else the first on its own way down the field, if in range.
std::optional<Point> engine_target(const Rules& rules, State& state, const Troop& engine) {
  const int range = rules.troops[engine.kind].range;
  const std::optional<Id<Work>> planned = state.post_of(engine).target;
  if (planned && state.points[*planned] > 0) {
    const Rect footprint = state.board().works[*planned].footprint;
    if (steps_between(Rect::cell(engine.at), footprint) <= range) return footprint.centre();
  }
  for (const Point at : way_from(state, state.field, engine.at, whole_way)) {
    if (!state.contents[at].work) continue;
    return steps_between(engine.at, at) <= range ? std::optional(at) : std::nullopt;
  }
  return std::nullopt;
}

void advance(const Rules& rules, State& state, Troop& troop, Point to) {
  step_to(rules, state, troop, to);
  const Weight total = *state.field.total(to);
  if (total < troop.nearest) {
    troop.nearest = total;
    note_progress(state);
  }
  if (to == state.board().anchor()) state.ending = Ending::keep_entered;
}

/// S-MOVE-3. A defender on the picked cell has been fought already, unless he is on a work or dead.
void march(const Rules& rules, State& state, Troop& troop) {
  const std::optional<Point> to = pick_step(rules, state, state.field, troop.at);
  if (!to) return;
  const Contents& cell = state.contents[*to];
  if (cell.work) {
    const WorkKind& kind = rules.works[state.board().works[*cell.work].kind];
    if (kind.form != WorkForm::tower) batter(rules, state, troop, *to);
  } else if (!cell.troop) {
    advance(rules, state, troop, *to);
  }
}

void attack(const Rules& rules, State& state, Troop& troop, const Ranks& defenders) {
  if (rules.troops[troop.kind].engine) {
    if (const auto target = engine_target(rules, state, troop)) {
      return batter(rules, state, troop, *target);
    }
  }
  // S-FIGHT-2 and S-FIGHT-4: whoever can reach a defender goes no further.
  if (!fight_nearest(rules, state, troop, defenders)) march(rules, state, troop);
}

}  // namespace

void attackers_act(const Rules& rules, State& state, const Ranks& attackers) {
  const Ranks defenders(state, Side::defence);
  for (const Ranks::Place& place : attackers) {
    Troop& troop = state.troops[place.troop];
    if (is_ready(state, troop)) attack(rules, state, troop, defenders);
    if (state.ending) return;
  }
}

}  // namespace limes::siege
