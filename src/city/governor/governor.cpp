#include "city/governor/governor.hpp"

#include "city/commands/plans.hpp"
#include "city/commands/siting.hpp"
#include "city/layout/doors.hpp"
#include "city/layout/layout.hpp"

namespace limes::city {

bool endow(const Rules& rules, State& state, TypeId type) {
  const BuildingType& kind = rules.buildings[type];
  const Point middle = state.bounds().centre();
  std::optional<Rect> best;
  for (const Point at : state.buildable()) {
    const Rect site{at.x, at.y, kind.width, kind.height};
    if (best && steps_between(at, middle) >= steps_between(best->corner(), middle)) continue;
    if (!objection_to(rules, state, kind, site) && doors_beside(state, site)) best = site;
  }
  if (!best) return false;
  erect(rules, state, type, *best);
  settle_layout(rules, state);
  return true;
}

}  // namespace limes::city
