#include "siege/design/draft.hpp"

namespace limes::siege {

bool Draft::add_troop(Id<TroopKind> kind, Post post, bool hired) {
  const Rect place = Rect::cell(post.at);
  if (Checked<> room = check_stand(rules_.troops[kind], post.at); !room) {
    return note_blocked(place, room.error());
  }
  const std::optional<int> spare = company_to_spare(kind, post.company);
  const Checked<int> company = spare && !hired ? Checked<int>(*spare) : hire(kind);
  if (!company) return note_blocked(place, company.error());

  post.company = *company;
  if (side_ == Side::attack) post.sally = 0;
  if (side_ == Side::defence) post.delay = 0;
  if (side_ == Side::defence || !rules_.troops[kind].engine) post.target.reset();
  army().posts.push_back(post);
  ++posted_[post.company];
  cells_[post.at].troop = side_;
  if (preview_.range == 0) preview_.range = range_at(rules_.troops[kind], post.at);
  note_done(place);
  return true;
}

void Draft::remove_troops(Rect area) {
  dismiss_where([&](const Post& post) {
    if (area.contains(post.at)) note_done(Rect::cell(post.at));
    return area.contains(post.at);
  });
}

void Draft::give_orders(Rect area, const std::function<bool(Id<TroopKind>, Post&)>& change) {
  for (Post& post : army().posts) {
    if (area.contains(post.at) && change(army().companies[post.company].troop, post)) {
      note_done(Rect::cell(post.at));
    }
  }
}

Checked<> Draft::check_stand(const TroopKind& kind, Point at) const {
  if (!cells_.contains(at)) return refuse("siege-off-the-board");
  if (side_ == Side::attack && !is_in_camp(rules_, board(), at)) {
    return refuse("siege-outside-the-camp");
  }
  if (side_ == Side::defence && !zone_of(rules_, board()).contains(at)) {
    return refuse("siege-outside-the-zone");
  }
  if (!board().can_enter(at) || at == board().anchor()) return refuse("siege-bad-ground");
  if (cells_[at].troop) return refuse("siege-place-is-taken");
  if (!holds(kind, at)) return refuse("siege-cannot-stand-there");
  if (count_of(battle_.attackers.posts) + count_of(battle_.defenders.posts) >= most_troops) {
    return refuse(Message("siege-army-is-full").number("most", most_troops));
  }
  return {};
}

/// Only an archer is of any use on a work.
bool Draft::holds(const TroopKind& kind, Point at) const {
  if (!cells_[at].work) return true;
  const WorkKind& work = kind_at(*cells_[at].work);
  return work.is_trap() || (side_ == Side::defence && work.platform && kind.is_archer());
}

int Draft::range_at(const TroopKind& kind, Point at) const {
  const std::optional<Id<Work>> work = cells_[at].work;
  return work && kind_at(*work).platform ? kind.range_from(kind_at(*work)) : kind.range;
}

std::optional<int> Draft::company_to_spare(Id<TroopKind> kind, int wished) const {
  const std::vector<Company>& companies = battle_.army(side_).companies;
  std::optional<int> found;
  for (int index = 0; index < count_of(companies); ++index) {
    const bool spare = companies[index].troop == kind && posted_[index] < companies[index].count;
    if (spare && (!found || index == wished)) found = index;
  }
  return found;
}

Checked<int> Draft::hire(Id<TroopKind> kind_id) {
  const TroopKind& kind = rules_.troops[kind_id];
  if (std::ranges::count(means().troops, kind_id) == 0) {
    return refuse("siege-troop-not-offered");
  }
  std::vector<Company>& companies = army().companies;
  int all_hired = 0;
  int index = count_of(companies);
  for (int each = 0; each < count_of(companies); ++each) {
    if (!companies[each].hired) continue;
    all_hired += companies[each].count;
    if (companies[each].troop == kind_id) index = each;
  }
  const int of_kind = index < count_of(companies) ? companies[index].count : 0;

  if (const int most = most_hired(rules_, means(), side_); all_hired >= most) {
    return refuse(Message("siege-army-is-full").number("most", most));
  }
  if (kind.most && of_kind >= *kind.most) {
    return refuse(Message("siege-too-many-troops").number("most", *kind.most));
  }
  if (const std::optional<int> budget = means().budget; budget && spent_ + kind.cost > *budget) {
    return refuse(Message("siege-over-budget").number("short", spent_ + kind.cost - *budget));
  }

  if (index == count_of(companies)) {
    companies.push_back({.troop = kind_id, .hired = true});
    posted_.push_back(0);
  }
  ++companies[index].count;
  spent_ += kind.cost;
  return index;
}

/// The hired are paid off. The others wait for another post.
void Draft::dismiss_where(const std::function<bool(const Post&)>& leaves) {
  std::erase_if(army().posts, [&](const Post& post) {
    if (!leaves(post)) return false;
    cells_[post.at].troop.reset();
    --posted_[post.company];
    if (Company& company = army().companies[post.company]; company.hired) {
      --company.count;
      spent_ -= rules_.troops[company.troop].cost;
    }
    return true;
  });
}

}  // namespace limes::siege
