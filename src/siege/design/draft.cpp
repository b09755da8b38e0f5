#include "siege/design/draft.hpp"

#include "siege/planner/planner.hpp"

namespace limes::siege {

Draft::Draft(const Rules& rules, const Terms& terms, Battle battle)
    : rules_(rules),
      terms_(terms),
      battle_(std::move(battle)),
      cells_(board().ground.width, board().ground.height),
      bought_before_(count_bought(rules, board())) {
  for (const Id<Work> work : board().works.ids()) lay_work(work);
  for (const Side side : {Side::attack, Side::defence}) {
    for (const Post& post : battle_.army(side).posts) cells_[post.at].troop = side;
  }
}

Checked<> Draft::take_side(Side side) {
  if (!terms_.means(side)) return refuse("siege-not-your-side");
  side_ = side;
  spent_ = spent_before_ = cost_of(rules_, battle_, side);
  posted_.assign(army().companies.size(), 0);
  for (const Post& post : army().posts) ++posted_[post.company];
  return {};
}

void Draft::set_retreat(std::optional<int> percent) {
  battle_.retreat = percent;
  ++preview_.count;
}

Checked<> Draft::finish() {
  if (preview_.count == 0) {
    return refuse(preview_.obstacle.value_or(Message("siege-nothing-there")));
  }
  if (side_ == Side::defence) {
    dismiss_where([&](const Post& post) {
      const TroopKind& kind = rules_.troops[army().companies[post.company].troop];
      return !holds(kind, post.at) && board().works[*cells_[post.at].work].bought;
    });
    clear_away_works();
    // Attackers who are not the player's look at the new castle before they come.
    if (!terms_.attack) aim_at_strongpoints(rules_, battle_);
  }
  preview_.cost = spent_ - spent_before_;

  const std::optional<int> budget = means().budget;
  if (budget && spent_ > *budget && preview_.cost > 0) {
    return refuse(Message("siege-over-budget").number("short", spent_ - *budget));
  }
  return side_ == Side::defence ? check_work_limits() : Checked<>{};
}

void Draft::note_done(Rect area) {
  ++preview_.count;
  for (const Point at : area) preview_.cells.push_back(at);
}

bool Draft::note_blocked(Rect area, Message why) {
  if (!preview_.obstacle) preview_.obstacle = std::move(why);
  for (const Point at : area.clipped_to(cells_.bounds())) preview_.blocked.push_back(at);
  return false;
}

}  // namespace limes::siege
