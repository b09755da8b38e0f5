#include "city/view/queries.hpp"

#include "city/hazards/risks.hpp"
#include "city/layout/desirability.hpp"
#include "city/layout/water.hpp"
#include "city/view/inspection.hpp"
#include "city/view/preview.hpp"
#include "city/work/markets.hpp"

namespace limes::city {
namespace {

constexpr int does_not_apply = -1;

int larder_percent(const Rules& rules, const Building& building) {
  const int full = building.inhabited() ? full_larder(rules, *building.house) : 0;
  if (full == 0) return does_not_apply;
  return std::min(100, percent(units_in(building.house->stock), full));
}

int overlay_value(const Rules& rules, const State& state, Overlay overlay, Point at) {
  if (overlay == Overlay::desirability) return desirability_at(state, at);
  if (overlay == Overlay::water) {
    const int water = water_in(state, Rect::cell(at));
    return water > 0 ? water + 1 : static_cast<int>(state.caches.water[at].pipes);
  }
  const Building* building = state.building_at(at);
  if (!building || !at_risk(rules, *building)) return does_not_apply;
  if (overlay == Overlay::food) return larder_percent(rules, *building);
  const Risks risks = risks_of(rules, *building);
  return overlay == Overlay::fire ? risks.fire : risks.damage;
}

Checked<Answer> answer_one(const Rules& rules, const State& state, const PreviewQuery& query) {
  return preview_of(rules, state, query);
}

Checked<Answer> answer_one(const Rules& rules, const State& state, const TradeQuery& /*query*/) {
  return trade_report(rules, state);
}

Checked<Answer> answer_one(const Rules& rules, const State& state, const MilitaryQuery& /*query*/) {
  return military_report(rules, state);
}

Checked<Answer> answer_one(const Rules& rules, const State& state, const InspectQuery& query) {
  if (!state.bounds().contains(query.at)) return refuse("city-off-map");
  return inspect(rules, state, query.at);
}

Checked<Answer> answer_one(const Rules& rules, const State& state, const OverlayQuery& query) {
  OverlayMap map{query.overlay};
  for (const Point at : state.bounds()) {
    map.values.push_back(overlay_value(rules, state, query.overlay, at));
  }
  return map;
}

Checked<Answer> answer_one(const Rules& rules, const State& state, const StampQuery& query) {
  return preview_stamp(rules, state, query.stamp);
}

Checked<Answer> answer_one(const Rules& rules, const State& state, const CopyQuery& query) {
  Checked<std::string> text = copy_blueprint(rules, state, query.from, query.to);
  if (!text) return pass_on(text);
  return CopiedBlueprint{std::move(*text)};
}

}  // namespace

Checked<Answer> answer(const Rules& rules, const State& state, const Query& query) {
  return std::visit([&](const auto& one) { return answer_one(rules, state, one); }, query);
}

}  // namespace limes::city
