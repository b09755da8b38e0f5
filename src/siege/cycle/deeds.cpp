#include "siege/cycle/deeds.hpp"

#include "siege/field/weights.hpp"

namespace limes::siege {
namespace {

/// A figure of the rules times a share in millionths. What harms at all harms by at least 1.
int share_of_harm(int harm, std::int64_t millionths) {
  const std::int64_t exact = harm * millionths;
  if (exact == 0) return 0;
  return std::max(1, static_cast<int>(divide_nearest<std::int64_t>(exact, 1'000'000)));
}

/// Between two troops on the ground, nothing higher than a moat may stand in the way.
bool has_clear_shot(const State& state, Point from, Point to) {
  const int steps = steps_between(from, to);
  const auto part_of = [steps](int way, int step) {
    return sign(way) * divide_nearest(magnitude(way) * step, steps);
  };
  for (int step = 1; step < steps; ++step) {
    const Point at = from + Point{part_of(to.x - from.x, step), part_of(to.y - from.y, step)};
    if (state.contents[at].screen) return false;
  }
  return true;
}

void note_blow(const Rules& rules, State& state, Troop& troop, Point at, int harm) {
  const TroopKind& kind = rules.troops[troop.kind];
  troop.deed = kind.shoots() ? Deed::shot : Deed::struck;
  troop.aim = at;
  troop.ready = state.cycle + kind.reload;
  if (kind.shoots()) state.events.push_back({state.cycle, kind.missile, troop.at, at});
  if (troop.side == Side::attack && harm > 0) note_progress(state);
}

int harm_to_work(const TroopKind& troop, const WorkKind& work) {
  if (work.form != WorkForm::moat) return troop.harm_to_works;
  return troop.engine ? 0 : troop.harm_to_moats.value_or(troop.harm_to_works);
}

void weigh_again(const Rules& rules, State& state, Id<Work> work) {
  for (const Point at : state.board().works[work].footprint) {
    state.work_weights[at] = work_weight(rules, state, at);
  }
}

}  // namespace

std::optional<Id<Work>> platform_of(const State& state, const Troop& troop) {
  return troop.aloft ? state.contents[troop.at].work : std::nullopt;
}

int range_of(const Rules& rules, const State& state, const Troop& troop) {
  const TroopKind& kind = rules.troops[troop.kind];
  const std::optional<Id<Work>> platform = platform_of(state, troop);
  return platform ? kind.range_from(kind_of(rules, state, *platform)) : kind.range;
}

bool is_ready(const State& state, const Troop& troop) {
  return troop.alive() && troop.ready <= state.cycle;
}

void note_progress(State& state) {
  state.last_progress = std::max(state.last_progress, state.cycle);
}

int roll_harm(const Rules& rules, State& state, int harm, int share) {
  const int luck =
      state.random.between(rules.fight.least_harm_percent, rules.fight.most_harm_percent);
  return share_of_harm(harm, std::int64_t{share} * luck);
}

void bring_down(const Rules& rules, State& state, Id<Work> id) {
  state.points[id] = 0;
  state.ruins.push_back({id, state.cycle});
  if (kind_of(rules, state, id).is_trap()) return;
  for (const Point at : state.board().works[id].footprint) {
    Contents& cell = state.contents[at];
    cell.work.reset();
    cell.screen = false;
    if (cell.troop && state.troops[*cell.troop].aloft) state.troops[*cell.troop].health = 0;
  }
  weigh_again(rules, state, id);
}

void step_to(const Rules& rules, State& state, Troop& troop, Point to) {
  std::swap(state.contents[troop.at].troop, state.contents[to].troop);
  troop.at = to;
  troop.deed = Deed::stepped;
  troop.aim = to;
  troop.ready = state.cycle + rules.troops[troop.kind].pace;
}

bool fight_nearest(const Rules& rules, State& state, Troop& troop, const Ranks& foes) {
  const TroopKind& kind = rules.troops[troop.kind];
  const auto in_reach = [&](const Troop& foe) {
    if (foe.aloft) return kind.shoots();
    return troop.aloft || has_clear_shot(state, troop.at, foe.at);
  };
  const auto nearest = foes.nearest(state, troop.at, range_of(rules, state, troop), in_reach);
  if (!nearest) return false;

  Troop& foe = state.troops[*nearest];
  const int exposure = foe.aloft && !kind.engine ? rules.fight.cover_percent : 100;
  const int harm = roll_harm(rules, state, kind.harm_to_troops, troop.percent * exposure);
  foe.health = std::max(0, foe.health - harm);
  note_blow(rules, state, troop, foe.at, harm);
  return true;
}

void batter(const Rules& rules, State& state, Troop& troop, Point at) {
  const Id<Work> work = *state.contents[at].work;
  const int full_harm = harm_to_work(rules.troops[troop.kind], kind_of(rules, state, work));
  const int harm = share_of_harm(full_harm, std::int64_t{troop.percent} * whole_share);
  if (harm == 0) return;
  if (harm >= state.points[work]) {
    bring_down(rules, state, work);
  } else {
    state.points[work] -= harm;
    weigh_again(rules, state, work);
  }
  note_blow(rules, state, troop, at, harm);
}

}  // namespace limes::siege
