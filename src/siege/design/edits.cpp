#include "siege/design/edits.hpp"

#include "siege/design/draft.hpp"
#include "siege/design/shapes.hpp"

namespace limes::siege {
namespace {

Checked<Rect> area_between(const Draft& draft, Point from, Point to) {
  const Grid<Ground>& ground = draft.board().ground;
  if (!ground.contains(from) || !ground.contains(to)) return refuse("siege-off-the-board");
  return Rect::spanning(from, to);
}

}  // namespace

Checked<> check_between(int number, int least, int most) {
  if (number >= least && number <= most) return {};
  return refuse(Message("siege-out-of-range").number("least", least).number("most", most));
}

Checked<> check_orders(const Rules& rules, int delay, int sally) {
  return check_between(delay, 0, rules.design.longest_delay).and_then([&] {
    return check_between(sally, 0, rules.design.longest_sally);
  });
}

Checked<> edit(Draft& draft, const Build& build) {
  const Checked<Rect> area = area_between(draft, build.from, build.to);
  if (!area) return pass_on(area);
  if (Checked<> sale = draft.check_sale(build.kind); !sale) return sale;

  const Point from = draft.rules().works[build.kind].size == 1 ? build.from : build.to;
  for (const Point at : cells_of(build.shape, from, build.to)) draft.add_work(build.kind, at);
  return {};
}

Checked<> edit(Draft& draft, const Demolish& demolish) {
  return area_between(draft, demolish.from, demolish.to).map([&](Rect area) {
    draft.remove_works(area);
  });
}

Checked<> edit(Draft& draft, const PlaceTroops& place) {
  const Rules& rules = draft.rules();
  const Checked<Rect> area = area_between(draft, place.from, place.to);
  if (!area) return pass_on(area);
  if (!rules.troops.contains(place.kind)) return refuse("siege-no-such-kind");
  if (Checked<> fits = check_between(place.radius, 0, rules.design.widest_brush); !fits) {
    return fits;
  }
  if (Checked<> fits = check_orders(rules, place.delay, place.sally); !fits) return fits;

  const std::vector<Point> stroke = cells_of(place.shape, place.from, place.to);
  for (const Point at : brushed(stroke, place.radius, draft.board().ground.bounds())) {
    draft.add_troop(place.kind, {.at = at, .delay = place.delay, .sally = place.sally});
  }
  return {};
}

Checked<> edit(Draft& draft, const RemoveTroops& remove) {
  return area_between(draft, remove.from, remove.to).map([&](Rect area) {
    draft.remove_troops(area);
  });
}

Checked<> edit(Draft& draft, const SetDelay& order) {
  if (Checked<> fits = check_orders(draft.rules(), order.delay, 0); !fits) return fits;
  return area_between(draft, order.from, order.to).map([&](Rect area) {
    draft.give_orders(area, [&](Id<TroopKind> kind, Post& post) {
      if (order.kind && kind != order.kind) return false;
      post.delay = order.delay;
      return true;
    });
  });
}

Checked<> edit(Draft& draft, const SetSally& order) {
  if (Checked<> fits = check_orders(draft.rules(), 0, order.sally); !fits) return fits;
  return area_between(draft, order.from, order.to).map([&](Rect area) {
    draft.give_orders(area, [&](Id<TroopKind> kind, Post& post) {
      if ((order.kind && kind != order.kind) || draft.target_on(post.at)) return false;
      post.sally = order.sally;
      return true;
    });
  });
}

Checked<> edit(Draft& draft, const AimEngines& order) {
  const Checked<Rect> area = area_between(draft, order.from, order.to);
  if (!area) return pass_on(area);
  const auto target = order.target ? draft.target_on(*order.target) : std::nullopt;
  if (order.target && !target) return refuse("siege-no-target");

  draft.give_orders(*area, [&](Id<TroopKind> kind, Post& post) {
    if (!draft.rules().troops[kind].engine) return false;
    post.target = target;
    return true;
  });
  return {};
}

Checked<> edit(Draft& draft, const SetRetreat& order) {
  if (Checked<> fits = check_between(order.percent.value_or(1), 1, 100); !fits) return fits;
  draft.set_retreat(order.percent);
  return {};
}

Checked<> edit(Draft& draft, const ClearSide& clear) {
  const Rect everywhere = draft.board().ground.bounds();
  draft.remove_troops(everywhere);
  if (clear.side == Side::defence) draft.remove_works(everywhere);
  return {};
}

}  // namespace limes::siege
