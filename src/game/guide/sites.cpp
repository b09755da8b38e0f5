#include "game/guide/sites.hpp"

#include "city/commands/siting.hpp"
#include "city/layout/doors.hpp"
#include "city/layout/layout.hpp"

namespace limes::game {
namespace {

constexpr int furthest_shift = 24;

bool adjoins_a_road(const city::State& streets, Rect site) {
  for (const Point at : site.grown_by(1).clipped_to(streets.bounds())) {
    if (city::alongside(site, at) && streets.lots[at].way != city::Way::none) return true;
  }
  return false;
}

/// Up to half of it may be laid already, so that the mark keeps still while it is filled.
bool can_be_dragged_over(const city::Rules& rules, const city::State& streets, city::TypeId type,
                         Rect site) {
  int laid = 0;
  for (const Point at : site) {
    if (!city::objection_to(rules, streets, rules.buildings[type], Rect::cell(at))) continue;
    const city::Building* building = streets.building_at(at);
    const std::optional<city::TypeId> there =
        building != nullptr ? building->type : city::type_on(rules, streets.lots[at]);
    if (there != type) return false;
    ++laid;
  }
  return 2 * laid <= site.width * site.height;
}

bool is_good_site(const city::Rules& rules, const city::State& streets, city::TypeId id,
                  Rect site) {
  const city::BuildingType& type = rules.buildings[id];
  if (!streets.bounds().contains(site)) return false;
  const bool needs_road = type.form != city::Form::building || type.posts > 0;
  if (needs_road && !adjoins_a_road(streets, site)) return false;
  if (type.form == city::Form::building) return !city::objection_to(rules, streets, type, site);
  return can_be_dragged_over(rules, streets, id, site);
}

}  // namespace

std::optional<Rect> site_near(const city::Rules& rules, const city::State& streets,
                              city::TypeId type, Rect wanted) {
  for (int shift = 0; shift <= furthest_shift; ++shift) {
    for (const Point corner : Rect::cell(wanted.corner()).grown_by(shift)) {
      if (steps_between(corner, wanted.corner()) < shift) continue;
      const Rect site{corner.x, corner.y, wanted.width, wanted.height};
      if (is_good_site(rules, streets, type, site)) return site;
    }
  }
  return std::nullopt;
}

}  // namespace limes::game
