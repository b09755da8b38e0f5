#include "city/view/inspection.hpp"

#include "city/government/finance.hpp"
#include "city/hazards/risks.hpp"
#include "city/houses/needs.hpp"
#include "city/houses/residents.hpp"
#include "city/layout/layout.hpp"
#include "city/layout/paths.hpp"
#include "city/layout/water.hpp"
#include "city/view/troubles.hpp"
#include "city/walkers/choosing.hpp"
#include "city/walkers/patrols.hpp"
#include "city/walkers/routes.hpp"
#include "city/walkers/shows.hpp"

namespace limes::city {
namespace {

/// In the order of Need.
constexpr std::array<std::string_view, Amounts::count> lack_messages{
    "city-lacks-desirability", "city-lacks-water",         "city-lacks-food",
    "city-lacks-gods",         "city-lacks-entertainment", "city-lacks-education",
    "city-lacks-medicine",     "city-lacks-baths",         "city-lacks-barber",
    "city-lacks-wine-sources", "city-lacks-room"};

std::vector<Message> lacks_of(const Rules& rules, const House& house, const Amounts& has,
                              const Amounts& asked, LevelId level) {
  std::vector<Message> lacks;
  for (std::size_t index = 0; index < Amounts::count; ++index) {
    const auto need = static_cast<Need>(index);
    if (has[need] >= asked[need]) continue;
    lacks.push_back(
        Message(lack_messages[index]).number("has", has[need]).number("needs", asked[need]));
  }
  for (const GoodId ware : rules.houses[level].needs.wares) {
    if (house.stock[ware] > 0) continue;
    lacks.push_back(Message("city-lacks-ware").term("good", rules.goods[ware].key));
  }
  return lacks;
}

HouseDetails house_details(const Rules& rules, const State& state, const Building& home) {
  const House& house = *home.house;
  const Amounts has = prospects_of(rules, state, commons_of(rules, state), home);
  HouseDetails details{.level = house.level,
                       .residents = count_of(house.residents),
                       .capacity = capacity_of(rules, home),
                       .desirability = has[Need::desirability],
                       .sentiment = house.sentiment,
                       .tax_owed = house.tax_owed / tax_parts,
                       .next_level = next_level(rules, house),
                       .entertainment = has[Need::entertainment]};
  for (const int until : house.served_until) {
    details.services.push_back(std::max(0, until - today(rules, state)));
  }
  if (house.level > LevelId{0}) {
    details.failing = lacks_of(rules, house, has, asked_to_stay(rules, house), house.level);
  }
  if (details.next_level) {
    details.lacks = lacks_of(rules, house, has, asked_to_rise(rules, house), *details.next_level);
  }
  return details;
}

WorkDetails work_details(const Rules& rules, const State& state, const Building& building) {
  const BuildingType& type = rules.buildings[building.type];
  return {.workers = building.work->workers,
          .posts = type.posts,
          .progress = progress_of(rules, building),
          .shut = state.labour.shut_down.contains(building.type)};
}

/// The one that it would take now comes first.
std::vector<std::vector<Point>> patrol_routes(const Rules& rules, const State& state,
                                              const Building& building) {
  const Point exit = building.doors->exit;
  const RouteList list = plan_routes(rules, state, exit, patrol_limit(rules, state, building));
  const Route& chosen = choose_route(rules, state, Outbound(rules, state), building, list);
  std::vector<std::vector<Point>> routes{tiles_along(exit, chosen.path)};
  for (const Route& route : list.routes) {
    if (&route != &chosen) routes.push_back(tiles_along(exit, route.path));
  }
  return routes;
}

std::vector<Cargo> goods_in(const Stock& stock) {
  std::vector<Cargo> goods;
  for (const GoodId good : stock.ids()) {
    if (stock[good] > 0) goods.push_back({good, stock[good]});
  }
  return goods;
}

}  // namespace

Inspection inspect(const Rules& rules, const State& state, Point at) {
  Inspection found{.footprint = Rect::cell(at),
                   .tile = state.land.tiles[at],
                   .lot = state.lots[at],
                   .kind = type_on(rules, state.lots[at])};
  const Building* building = state.building_at(at);
  if (!building) return found;

  const BuildingType& type = rules.buildings[building->type];
  found.footprint = building->footprint;
  found.building = building->id;
  found.kind = building->type;
  if (auto trouble = trouble_of(rules, state, *building)) {
    found.trouble = std::move(trouble->reason);
  }
  found.workings = workings_of(rules, state, *building);
  if (at_risk(rules, *building)) found.risks = risks_of(rules, *building);
  if (building->inhabited()) {
    found.house = house_details(rules, state, *building);
    found.stock = goods_in(building->house->stock);
  }
  if (building->work) {
    found.work = work_details(rules, state, *building);
    found.stock = goods_in(building->work->stock);
  }
  if (type.waterwork != Waterwork::none) {
    found.reach = water_reach(rules, state, building->type, building->footprint);
  }
  if (type.venue) {
    for (const Id<Show> show : type.venue->stages) {
      found.shows.push_back({show, days_of_show_left(rules, state, *building, show)});
    }
  }
  if (type.patrol && building->doors) found.routes = patrol_routes(rules, state, *building);
  return found;
}

Risks risks_of(const Rules& rules, const Building& building) {
  return {percent(building.fire_risk, rules.hazards.fire_limit),
          percent(building.damage, rules.hazards.damage_limit)};
}

}  // namespace limes::city
