#include "siege/view/snapshot.hpp"

#include "siege/field/weights.hpp"

namespace limes::siege {
namespace {

std::vector<Tally> tallies_of(const Rules& rules, const Army& army,
                              const std::vector<int>& survivors) {
  std::vector<Tally> tallies;
  for (const Id<TroopKind> kind : rules.troops.ids()) {
    Tally tally{.kind = kind};
    for (std::size_t index = 0; index < army.companies.size(); ++index) {
      if (army.companies[index].troop != kind) continue;
      tally.count += army.companies[index].count;
      tally.alive += survivors[index];
    }
    if (tally.count > 0) tallies.push_back(tally);
  }
  return tallies;
}

TroopView view_of(const Rules& rules, const State& state, const Troop& troop) {
  return {.kind = troop.kind,
          .side = troop.side,
          .at = troop.at,
          .stands_on = troop.aloft ? state.contents[troop.at].work : std::nullopt,
          .health = troop.health,
          .full_health = full_health(rules, troop),
          .deed = troop.deed,
          .aim = troop.aim,
          .fell = troop.fell};
}

}  // namespace

Snapshot snapshot_of(const Rules& rules, const State& state) {
  const Board& board = state.board();
  Snapshot snapshot{
      .width = board.ground.width,
      .height = board.ground.height,
      .climate = board.climate,
      .ground = board.ground.cells,
      .keep = board.keep,
      .attackers = tallies_of(rules, state.battle.attackers, survivors_of(state, Side::attack)),
      .defenders = tallies_of(rules, state.battle.defenders, survivors_of(state, Side::defence)),
      .cycle = state.cycle,
      .first_breach = state.first_breach};
  for (const Work& work : board.works) {
    const int left = blows_left(rules, state.points[board.works.id_of(work)]);
    snapshot.works.push_back({work.kind, work.footprint, work.label, left, work.strength});
  }
  for (const Troop& troop : state.troops) snapshot.troops.push_back(view_of(rules, state, troop));
  if (state.ending) snapshot.report = report_of(rules, state);
  return snapshot;
}

}  // namespace limes::siege
