#include "siege/state/state.hpp"

namespace limes::siege {
namespace {

void check_points(const Rules& rules, const State& state, Faults& faults) {
  const Table<Work>& works = state.board().works;
  if (!faults.expect(state.points.size() == works.size(), state.points, "must list every work")) {
    return;
  }
  for (const Id<Work> work : works.ids()) {
    faults.within(state.points[work], 0, works[work].strength * rules.field.blow);
  }
  for (const Ruin& ruin : state.ruins) {
    faults.expect(works.contains(ruin.work) && state.points[ruin.work] == 0, ruin.work,
                  "must be a work that has fallen");
    faults.within(ruin.cycle, 1, state.cycle);
  }
}

void check_troop_figures(const State& state, const Troop& troop, Faults& faults) {
  const Board& board = state.board();
  faults.expect(board.can_enter(troop.at), troop.at, "is not a place where a troop can stand");
  faults.expect(board.ground.contains(troop.aim), troop.aim, "is off the board");
  faults.within(troop.ready, 1, 2 * longest_siege + 1);
  faults.expect(troop.health >= 0 && troop.alive() != troop.fell.has_value(), troop.health,
                "must be 0 for the fallen, and more for all others");
  if (troop.fell) faults.within(*troop.fell, 1, state.cycle);
}

/// Holds the living to a layout made afresh, which is safe once all their places are on the board.
void check_places(const Rules& rules, const State& state, Faults& faults) {
  State fresh = state;
  rebuild_caches(rules, fresh);
  for (const Id<Troop> id : fresh.troops.ids()) {
    const Troop& troop = fresh.troops[id];
    if (!troop.alive()) continue;
    const Troop& blamed = state.troops[id];
    const Contents& cell = fresh.contents[troop.at];
    faults.within(blamed.health, 1, full_health(rules, troop));
    faults.expect(cell.troop == id, blamed.at, "is another troop's place");
    const Post& post = fresh.post_of(troop);
    faults.expect(troop.side == Side::attack || steps_between(troop.at, post.at) <= post.sally,
                  blamed.at, "is further from his post than he may sally");
    if (troop.aloft) {
      faults.expect(cell.work && troop.at == post.at, blamed.at,
                    "must be his post, on a standing work");
    } else if (cell.work) {
      const bool gate = kind_of(rules, fresh, *cell.work).form == WorkForm::gate;
      faults.expect(gate && troop.side == Side::defence, blamed.at, "is inside a work");
    }
  }
}

}  // namespace

void check_invariants(const Rules& rules, const State& state, Faults& faults) {
  const std::size_t known = faults.all().size();
  const auto sound = [&] { return faults.all().size() == known; };

  check_battle(rules, state.battle, faults);
  check_terms(rules, state.terms, faults);
  for (const Event& event : state.events) faults.within(event.cycle, 1, state.cycle);
  faults.within(state.cycle, 0, rules.play.most_cycles);
  faults.within(state.last_progress, 0, longest_siege);
  const std::size_t posts =
      state.battle.attackers.posts.size() + state.battle.defenders.posts.size();
  faults.expect(state.troops.size() == posts, state.troops, "must list one troop for each post");
  faults.expect(state.ending || state.cycle < rules.play.most_cycles, state.ending,
                "must be given, since time has run out");
  if (!sound()) return;

  check_points(rules, state, faults);
  for (const Troop& troop : state.troops) check_troop_figures(state, troop, faults);
  if (sound()) check_places(rules, state, faults);
}

}  // namespace limes::siege
