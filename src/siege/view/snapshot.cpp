#include "siege/view/snapshot.hpp"

#include "siege/cycle/deeds.hpp"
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
    const auto is_of_kind = [&](const Post& post) {
      return army.companies[post.company].troop == kind;
    };
    tally.unposted = tally.count - static_cast<int>(std::ranges::count_if(army.posts, is_of_kind));
    if (tally.count > 0) tallies.push_back(tally);
  }
  return tallies;
}

TroopView view_of(const Rules& rules, const State& state, const Troop& troop) {
  const Post& post = state.post_of(troop);
  return {.kind = troop.kind,
          .side = troop.side,
          .at = troop.at,
          .stands_on = platform_of(state, troop),
          .health = troop.health,
          .full_health = full_health(rules, troop),
          .range = range_of(rules, state, troop),
          .deed = troop.deed,
          .aim = troop.aim,
          .fell = troop.fell,
          .delay = post.delay,
          .sally = post.sally,
          .target = post.target};
}

std::vector<WorkView> work_views(const Rules& rules, const State& state) {
  std::vector<WorkView> views;
  for (const Work& work : state.board().works) {
    const int left = blows_left(rules, state.points[state.board().works.id_of(work)]);
    views.push_back({work.kind, work.footprint, work.label, left, work.strength, work.bought});
  }
  for (const Ruin& ruin : state.ruins) views[ruin.work.index()].fell = ruin.cycle;
  return views;
}

std::optional<Purse> purse_of(const Rules& rules, const State& state, Side side) {
  const std::optional<Means>& means = state.terms.means(side);
  if (!means) return std::nullopt;
  Purse purse{.means = *means,
              .spent = cost_of(rules, state.battle, side),
              .most_hired = most_hired(rules, *means, side),
              .bought = ById<WorkKind, int>(rules.works.size())};
  for (const Company& company : state.battle.army(side).companies) {
    if (company.hired) purse.hired += company.count;
  }
  if (side == Side::defence) purse.bought = count_bought(rules, state.board());
  return purse;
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
      .zone = zone_of(rules, board),
      .camp = board.camp.value_or(board.ground.bounds()),
      .scenario = state.terms.scenario,
      .attack = purse_of(rules, state, Side::attack),
      .defence = purse_of(rules, state, Side::defence),
      .retreat = state.battle.retreat,
      .works = work_views(rules, state),
      .attackers = tallies_of(rules, state.battle.attackers, survivors_of(state, Side::attack)),
      .defenders = tallies_of(rules, state.battle.defenders, survivors_of(state, Side::defence)),
      .cycle = state.cycle,
      .events = state.events,
      .first_breach = first_breach(rules, state)};
  if (state.cycle == 0 && state.terms.defence) snapshot.enclosure = enclosure_of(rules, state);
  for (const Troop& troop : state.troops) snapshot.troops.push_back(view_of(rules, state, troop));
  if (state.ending) snapshot.report = report_of(rules, state);
  if (state.terms.hides_pits()) hide_pits(rules, snapshot);
  return snapshot;
}

void hide_pits(const Rules& rules, Snapshot& snapshot) {
  for (WorkView& work : snapshot.works) {
    if (work.blows_left > 0 && rules.works[work.kind].form == WorkForm::pit) work.footprint = {};
  }
}

}  // namespace limes::siege
