#include "city/view/preview.hpp"

#include "city/commands/plans.hpp"
#include "city/layout/doors.hpp"
#include "city/layout/layout.hpp"
#include "city/layout/paths.hpp"
#include "city/layout/water.hpp"
#include "city/layout/waterways.hpp"
#include "city/walkers/patrols.hpp"
#include "city/walkers/routes.hpp"
#include "city/work/fishing.hpp"
#include "city/work/labour.hpp"

namespace limes::city {
namespace {

bool would_fill(const State& state, Rect reservoir) {
  return touches_water(state, reservoir) || std::ranges::any_of(four_steps, [&](Point step) {
           const Point inlet = middle_of_side(reservoir, step) + step;
           return state.bounds().contains(inlet) && state.caches.water[inlet].full &&
                  state.lots[inlet].cover == Cover::aqueduct;
         });
}

std::optional<Message> waterside_caution(const Rules& rules, const State& state, Role role,
                                         Rect site) {
  const Point berth = *berth_of(state, site);
  if (role == Role::dock && !open_to_the_sea(state, berth)) return Message("city-idle-landlocked");
  if (role == Role::wharf && !nearest_fish(rules, state, berth)) {
    return Message("city-idle-no-fish");
  }
  return std::nullopt;
}

/// Why a building placed here would not work as things stand.
std::optional<Message> caution_for(const Rules& rules, const State& state, const BuildingType& type,
                                   Rect site) {
  if (type.waterwork == Waterwork::reservoir && !would_fill(state, site)) {
    return Message("city-caution-dry");
  }
  if ((type.needs_pipes || type.waterwork == Waterwork::fountain) && !has_pipes(state, site)) {
    return Message("city-caution-no-pipes");
  }
  if (type.on_shore) {
    if (auto caution = waterside_caution(rules, state, type.role, site)) return caution;
  }
  if (type.posts > 0 && needs_access(type) && !doors_beside(state, site)) {
    return Message("city-caution-no-road");
  }
  if (type.form == Form::plot && state.caches.reachable[*road_for_house(rules, state, site)] == 0) {
    return Message("city-caution-cut-off");
  }
  return std::nullopt;
}

/// The real rule is run on a copy of the town, so that it sees the building standing there.
void try_out(const Rules& rules, State town, const Build& build, const Plan& plan,
             Preview& preview) {
  const auto cut_off = [&] { return std::ranges::count(town.buildings, true, &Building::cut_off); };
  const auto cut_off_before = cut_off();
  carry_out(rules, town, build, plan);
  settle_layout(rules, town);
  if (cut_off() > cut_off_before) preview.caution = Message("city-caution-cuts-off");

  const Building* built = town.building_at(plan.pieces.front().corner());
  if (!built || !built->doors || !rules.buildings[built->type].patrol) return;
  const Point exit = built->doors->exit;
  for (const Route& route :
       plan_routes(rules, town, exit, patrol_limit(rules, town, *built)).routes) {
    preview.routes.push_back(tiles_along(exit, route.path));
  }
}

}  // namespace

Preview preview_of(const Rules& rules, const State& state, const PreviewQuery& query) {
  if (!query.building) {
    const Plan plan = plan_of(rules, state, ClearLand{query.from, query.to});
    return {.pieces = plan.pieces, .cost = plan.cost, .refusal = plan.refusal};
  }
  const Build build{*query.building, query.from, query.to, query.turned};
  const Plan plan = plan_of(rules, state, build);
  Preview preview{.pieces = plan.pieces, .cost = plan.cost, .refusal = plan.refusal};
  if (plan.refusal) return preview;

  const BuildingType& type = rules.buildings[build.building];
  const Rect site = plan.pieces.front();
  preview.caution = caution_for(rules, state, type, site);
  if (type.on_shore) preview.facing = waterside_of(state, site);
  if (type.waterwork != Waterwork::none) {
    preview.reach = water_reach(rules, state, build.building, site);
  } else if (type.form == Form::building && type.posts == 0 && type.appeal.value > 0) {
    preview.reach = site.grown_by(type.appeal.range).clipped_to(state.bounds());
  }
  const bool patrols = type.patrol && doors_beside(state, site);
  if (patrols || type.form == Form::wall) try_out(rules, state, build, plan, preview);
  return preview;
}

}  // namespace limes::city
