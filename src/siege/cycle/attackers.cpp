#include "siege/cycle/deeds.hpp"
#include "siege/cycle/sides.hpp"
#include "siege/field/weights.hpp"

namespace limes::siege {
namespace {

/// The footprint of the work that an engine is aimed at, while it stands and can be harmed.
std::optional<Rect> planned_target(const Rules& rules, const State& state, const Troop& engine) {
  const std::optional<Id<Work>> planned = state.post_of(engine).target;
  if (!planned || state.points[*planned] == 0) return std::nullopt;
  if (!kind_of(rules, state, *planned).can_be_aimed_at()) return std::nullopt;
  return state.board().works[*planned].footprint;
}

/// The first work on an engine's way down the field, if that is in range. Moats are shot over.
std::optional<Point> work_on_way(const Rules& rules, const State& state, const Troop& engine) {
  const int range = rules.troops[engine.kind].range;
  std::optional<Point> at = engine.at;
  for (int steps = 0; at && *at != state.board().anchor() && steps <= 2 * range; ++steps) {
    const std::optional<Id<Work>> work = state.contents[*at].work;
    if (work && kind_of(rules, state, *work).form != WorkForm::moat) {
      return steps_between(engine.at, *at) <= range ? at : std::nullopt;
    }
    at = next_on_way(state, state.field, *at);
  }
  return std::nullopt;
}

/// A free cell nearer to the target. It is never up the field, so he cannot go round in circles.
std::optional<Point> step_toward(const State& state, Point from, Point target) {
  const std::optional<Weight> own_total = state.field.total(from);
  Point best = from;
  for (const Point step : eight_steps) {
    const Point to = from + step;
    const std::optional<Weight> total = state.field.total(to);
    if (!total || total >= own_total || state.contents[to].work || state.contents[to].troop) {
      continue;
    }
    if (squared_distance(to, target) < squared_distance(best, target)) best = to;
  }
  return best == from ? std::nullopt : std::optional(best);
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

bool is_on_the_ground(const Troop& foe) {
  return !foe.aloft;
}

bool can_be_struck(const Rules& rules, const State& state, Point at) {
  const std::optional<Id<Work>> work = state.contents[at].work;
  return work && kind_of(rules, state, *work).form != WorkForm::tower;
}

/// S-FIGHT-4: without this, a few guards behind a gap of one cell would beat any army.
void widen_breach(const Rules& rules, State& state, Troop& troop, Point breach,
                  const Ranks& defenders) {
  if (!defenders.nearest(state, breach, rules.fight.breach_held_within, is_on_the_ground)) return;
  for (const Point step : four_steps) {
    const Point edge = breach + step;
    if (steps_between(troop.at, edge) != 1 || !state.contents.contains(edge)) continue;
    if (can_be_struck(rules, state, edge)) return batter(rules, state, troop, edge);
  }
}

/// S-MOVE-3. A defender on the picked cell has been fought already, unless he is on a work or dead.
void march(const Rules& rules, State& state, Troop& troop, const Ranks& defenders) {
  const std::optional<Point> to = pick_step(rules, state, state.field, troop.at);
  if (!to) return;
  const Contents& cell = state.contents[*to];
  if (cell.work) {
    if (can_be_struck(rules, state, *to)) batter(rules, state, troop, *to);
  } else if (!cell.troop) {
    advance(rules, state, troop, *to);
  } else if (cell.rampart) {
    widen_breach(rules, state, troop, *to, defenders);
  }
}

/// S-FIGHT-2: the work of its plan, else the first on its own way. False when it has neither.
bool work_engine(const Rules& rules, State& state, Troop& engine) {
  if (const std::optional<Rect> planned = planned_target(rules, state, engine)) {
    if (steps_between(Rect::cell(engine.at), *planned) <= rules.troops[engine.kind].range) {
      batter(rules, state, engine, planned->centre());
      return true;
    }
    if (const std::optional<Point> to = step_toward(state, engine.at, planned->centre())) {
      advance(rules, state, engine, *to);
      return true;
    }
  }
  const std::optional<Point> target = work_on_way(rules, state, engine);
  if (target) batter(rules, state, engine, *target);
  return target.has_value();
}

/// S-FIGHT-2: one who halted in a breach to shoot would bar it to the whole army.
bool clear_the_breach(const Rules& rules, State& state, Troop& troop, const Ranks& defenders) {
  if (!rules.troops[troop.kind].shoots() || !state.contents[troop.at].rampart) return false;
  if (defenders.nearest(state, troop.at, 1, is_on_the_ground)) return false;
  const std::optional<Point> to = pick_step(rules, state, state.field, troop.at);
  if (!to || state.contents[*to].work || state.contents[*to].troop) return false;
  advance(rules, state, troop, *to);
  return true;
}

void attack(const Rules& rules, State& state, Troop& troop, const Ranks& defenders) {
  if (clear_the_breach(rules, state, troop, defenders)) return;
  if (rules.troops[troop.kind].engine && work_engine(rules, state, troop)) return;
  // S-FIGHT-2 and S-FIGHT-4: whoever can reach a defender goes no further.
  if (!fight_nearest(rules, state, troop, defenders)) march(rules, state, troop, defenders);
}

}  // namespace

void attackers_act(const Rules& rules, State& state, const Ranks& attackers) {
  const Ranks defenders(state, Side::defence);
  for (const Id<Troop> id : attackers) {
    Troop& troop = state.troops[id];
    if (is_ready(state, troop)) attack(rules, state, troop, defenders);
    if (state.ending) return;
  }
}

}  // namespace limes::siege
