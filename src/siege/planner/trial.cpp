#include "siege/planner/trial.hpp"

#include "siege/cycle/cycle.hpp"
#include "siege/field/weights.hpp"

namespace limes::siege {
namespace {

/// Of `whole`, the share of its health that a side has lost.
int share_lost(const Rules& rules, const State& state, Side side, int whole) {
  std::int64_t full = 0;
  std::int64_t left = 0;
  for (const Troop& troop : state.troops) {
    if (troop.side != side) continue;
    full += full_health(rules, troop);
    left += troop.health;
  }
  return full == 0 ? 0 : static_cast<int>(whole * (full - left) / full);
}

/// The least total just outside the zone, which is the same however the attackers are placed.
std::int64_t lightest_way(const Rules& rules, State& state) {
  update_field(rules, state, state.field);
  const Rect front = zone_of(rules, state.board()).grown_by(1).clipped_to(state.contents.bounds());
  Weight least = greatest_total;
  for (const Point at : front) {
    if (!front.grown_by(-1).contains(at)) {
      least = std::min(least, state.field.total(at).value_or(least));
    }
  }
  return std::max<Weight>(least, 1);
}

int merit_of(const Rules& rules, const State& state, std::int64_t whole_way) {
  if (outcome_of(state) == Outcome::taken) {
    return 2 * merit_of_a_win - share_lost(rules, state, Side::attack, merit_of_a_win);
  }
  std::int64_t nearest = whole_way;
  for (const Troop& troop : state.troops) nearest = std::min<std::int64_t>(nearest, troop.nearest);
  constexpr int half = (merit_of_a_win - 1) / 2;
  const auto progress = static_cast<int>(half * (whole_way - nearest) / whole_way);
  return progress + share_lost(rules, state, Side::defence, half);
}

}  // namespace

Trial fight_trial(const Rules& rules, Battle battle, bool knows_pits) {
  State state = begin(rules, std::move(battle));
  for (const Id<Work> trap : state.traps) {
    if (!knows_pits && kind_of(rules, state, trap).form == WorkForm::pit) state.points[trap] = 0;
  }
  const std::int64_t whole_way = lightest_way(rules, state);
  run_to_end(rules, state);

  const auto lost = [&](Side side) {
    return count_of(state.battle.army(side).posts) - count_alive(state, side);
  };
  Trial trial{outcome_of(state).value(), state.cycle, lost(Side::attack), lost(Side::defence),
              merit_of(rules, state, whole_way)};
  for (const Ruin& breach : breaches_of(rules, state)) trial.breaches.push_back(breach.work);
  return trial;
}

}  // namespace limes::siege
