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

int range_of(const Rules& rules, const State& state, const Troop& troop) {
  const TroopKind& kind = rules.troops[troop.kind];
  if (!troop.aloft) return kind.range;
  // From a work, a blow by hand reaches nobody.
  if (!kind.shoots()) return 0;
  const Work& platform = state.board().works[*state.contents[troop.at].work];
  return kind.range + rules.works[platform.kind].range_bonus;
}

/// Between two troops on the ground, no work and no keep may stand in the way.
bool has_clear_shot(const State& state, Point from, Point to) {
  const int steps = steps_between(from, to);
  const auto part_of = [steps](int way, int step) {
    return sign(way) * divide_nearest(magnitude(way) * step, steps);
  };
  for (int step = 1; step < steps; ++step) {
    const Point at = from + Point{part_of(to.x - from.x, step), part_of(to.y - from.y, step)};
    if (state.contents[at].work || state.board().keep.contains(at)) return false;
  }
  return true;
}

void note_blow(const Rules& rules, State& state, Troop& troop, Point at, int harm) {
  const TroopKind& kind = rules.troops[troop.kind];
  troop.deed = kind.shoots() ? Deed::shot : Deed::struck;
  troop.aim = at;
  troop.ready = state.cycle + kind.reload;
  if (troop.side == Side::attack && harm > 0) note_progress(state);
}

/// Rubble is empty ground (S-WORK-1), and those who stood on the work fall with it (S-FIGHT-2).
void bring_down(State& state, Id<Work> id) {
  const Work& work = state.board().works[id];
  for (const Point at : work.footprint) {
    Contents& cell = state.contents[at];
    cell.work.reset();
    if (cell.troop && state.troops[*cell.troop].aloft) state.troops[*cell.troop].health = 0;
  }
  if (!state.first_breach && state.contents[work.footprint.corner()].rampart) {
    state.first_breach = Breach{id, state.cycle};
  }
}

}  // namespace

bool is_ready(const State& state, const Troop& troop) {
  return troop.alive() && troop.ready <= state.cycle;
}

void note_progress(State& state) {
  state.last_progress = std::max(state.last_progress, state.cycle);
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
  const int luck =
      state.random.between(rules.fight.least_harm_percent, rules.fight.most_harm_percent);
  const int exposure = foe.aloft && !kind.engine ? rules.fight.cover_percent : 100;
  const int harm =
      share_of_harm(kind.harm_to_troops, std::int64_t{troop.percent} * luck * exposure);
  foe.health = std::max(0, foe.health - harm);
  note_blow(rules, state, troop, foe.at, harm);
  return true;
}

void batter(const Rules& rules, State& state, Troop& troop, Point at) {
  const Id<Work> work = *state.contents[at].work;
  const int harm = share_of_harm(rules.troops[troop.kind].harm_to_works,
                                 std::int64_t{troop.percent} * 100 * 100);
  state.points[work] = std::max(0, state.points[work] - harm);
  if (state.points[work] == 0) bring_down(state, work);
  for (const Point cell : state.board().works[work].footprint) {
    state.work_weights[cell] = work_weight(rules, state, cell);
  }
  note_blow(rules, state, troop, at, harm);
}

}  // namespace limes::siege
