#include "siege/design/draft.hpp"

namespace limes::siege {
namespace {

/// A gate or a tower is set into a wall or a moat, and one kind of wall replaces another.
bool replaces(const WorkKind& fresh, const WorkKind& old) {
  if (old.size > 1 || &fresh == &old) return false;
  return fresh.size > 1 || (fresh.form == WorkForm::wall && old.form == WorkForm::wall);
}

}  // namespace

Checked<> Draft::check_sale(Id<WorkKind> kind) const {
  if (!rules_.works.contains(kind)) return refuse("siege-no-such-kind");
  if (std::ranges::count(means().works, kind) > 0) return {};
  return refuse(Message("siege-work-not-offered").term("work", rules_.works[kind].key));
}

bool Draft::add_work(Id<WorkKind> kind_id, Point corner) {
  const WorkKind& kind = rules_.works[kind_id];
  const Rect plot{corner.x, corner.y, kind.size, kind.size};
  if (Checked<> room = check_plot(kind, plot); !room) return note_blocked(plot, room.error());

  for (const Point at : plot) {
    if (kind.form != WorkForm::oil && cells_[at].work) take_down(*cells_[at].work);
  }
  const Id<Work> work = siege::add_work(rules_, battle_.board, kind_id, corner);
  battle_.board.works[work].bought = true;
  lay_work(work);
  spent_ += kind.cost;
  note_done(plot);
  return true;
}

void Draft::remove_works(Rect area) {
  for (const Point at : area) {
    for (const auto layer : {&Cell::oil, &Cell::work}) {
      const std::optional<Id<Work>> work = cells_[at].*layer;
      if (!work || !board().works[*work].bought) continue;
      note_done(board().works[*work].footprint);
      take_down(*work);
    }
  }
}

std::optional<Id<Work>> Draft::target_on(Point at) const {
  if (!cells_.contains(at) || !cells_[at].work) return std::nullopt;
  return kind_at(*cells_[at].work).can_be_aimed_at() ? cells_[at].work : std::nullopt;
}

void Draft::lay_work(Id<Work> work) {
  const bool oil = kind_at(work).form == WorkForm::oil;
  for (const Point at : board().works[work].footprint) {
    (oil ? cells_[at].oil : cells_[at].work) = work;
  }
}

Checked<> Draft::check_plot(const WorkKind& kind, Rect plot) const {
  if (!zone_of(rules_, board()).contains(plot)) return refuse("siege-outside-the-zone");
  if (steps_between(plot, board().keep) <= rules_.design.yard) return refuse("siege-in-the-yard");
  for (const Point at : plot) {
    if (Checked<> room = check_cell(kind, at); !room) return room;
  }
  return kind.form == WorkForm::tower ? check_tower(plot) : Checked<>{};
}

Checked<> Draft::check_cell(const WorkKind& kind, Point at) const {
  const Cell& cell = cells_[at];
  if (kind.form == WorkForm::oil) {
    const bool on_wall =
        cell.work && kind_at(*cell.work).form == WorkForm::wall && kind_at(*cell.work).platform;
    if (!on_wall) return refuse("siege-oil-needs-a-wall");
    if (cell.oil) return refuse("siege-place-is-taken");
    return {};
  }
  if (!board().can_enter(at)) return refuse("siege-bad-ground");
  if (cell.troop == Side::attack) return refuse("siege-place-is-taken");
  if (cell.work && !(board().works[*cell.work].bought && replaces(kind, kind_at(*cell.work)))) {
    return refuse("siege-place-is-taken");
  }
  return {};
}

/// No blow harms a tower, so towers must never be all that stands between an army and the keep.
Checked<> Draft::check_tower(Rect plot) const {
  for (const Point at : plot.grown_by(rules_.design.tower_gap).clipped_to(cells_.bounds())) {
    if (cells_[at].work && kind_at(*cells_[at].work).form == WorkForm::tower) {
      return refuse("siege-towers-too-close");
    }
  }
  bool way_round = rules_.design.tower_gap > 0;
  for (const Point at : plot.grown_by(1)) way_round = way_round && board().can_enter(at);
  if (way_round || camp_in_reach(plot) == camp_in_reach({})) return {};
  return refuse("siege-tower-seals-the-keep");
}

/// The cells of the attackers' camp from which the keep can be reached without crossing a tower.
int Draft::camp_in_reach(Rect new_tower) const {
  Grid<char> seen(cells_.width, cells_.height);
  std::vector<Point> open{board().anchor()};
  int count = 0;
  while (!open.empty()) {
    const Point from = open.back();
    open.pop_back();
    if (is_in_camp(rules_, board(), from)) ++count;
    for (const Point step : eight_steps) {
      const Point at = from + step;
      if (!board().can_enter(at) || new_tower.contains(at) || std::exchange(seen[at], 1) != 0) {
        continue;
      }
      if (!cells_[at].work || kind_at(*cells_[at].work).form != WorkForm::tower) open.push_back(at);
    }
  }
  return count;
}

/// An oil pot goes with its wall.
void Draft::take_down(Id<Work> work) {
  taken_down_.add(work);
  if (board().works[work].bought) spent_ -= kind_at(work).cost;
  for (const Point at : board().works[work].footprint) {
    const std::optional<Id<Work>> oil = std::exchange(cells_[at].oil, std::nullopt);
    if (oil == work) continue;
    if (oil) take_down(*oil);
    cells_[at].work.reset();
  }
}

void Draft::clear_away_works() {
  Table<Work> kept;
  ById<Work, std::optional<Id<Work>>> new_ids(board().works.size());
  for (const Id<Work> work : board().works.ids()) {
    if (!taken_down_.contains(work)) new_ids[work] = kept.add(board().works[work]);
  }
  battle_.board.works = std::move(kept);
  for (const Side side : {Side::attack, Side::defence}) {
    for (Post& post : battle_.army(side).posts) {
      if (post.target) post.target = new_ids[*post.target];
    }
  }
}

/// A city may have come with more than the limit, and that hinders only the building of yet more.
Checked<> Draft::check_work_limits() const {
  const ById<WorkKind, int> bought = count_bought(rules_, board());
  for (const Id<WorkKind> id : bought.ids()) {
    const WorkKind& kind = rules_.works[id];
    if (kind.most && bought[id] > std::max(*kind.most, bought_before_[id])) {
      return refuse(
          Message("siege-too-many-works").term("work", kind.key).number("most", *kind.most));
    }
  }
  return {};
}

}  // namespace limes::siege
