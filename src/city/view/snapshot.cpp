#include "city/view/snapshot.hpp"

#include "city/houses/migration.hpp"
#include "city/houses/residents.hpp"
#include "city/houses/sentiment.hpp"
#include "city/layout/layout.hpp"
#include "city/layout/waterways.hpp"
#include "city/view/troubles.hpp"
#include "city/view/warnings.hpp"
#include "city/view/workings.hpp"
#include "city/walkers/walking.hpp"
#include "city/work/fishing.hpp"
#include "city/work/labour.hpp"
#include "city/work/production.hpp"

namespace limes::city {
namespace {

template <class Value, class Cell, class Field>
std::vector<Value> column_of(const Grid<Cell>& grid, Field Cell::*field) {
  std::vector<Value> column(grid.cells.size());
  std::ranges::transform(grid.cells, column.begin(), field);
  return column;
}

std::vector<std::uint8_t> wet_aqueducts(const State& state) {
  std::vector<std::uint8_t> wet(state.lots.cells.size());
  for (std::size_t tile = 0; tile < wet.size(); ++tile) {
    if (state.lots.cells[tile].cover == Cover::aqueduct && state.caches.water.cells[tile].full) {
      wet[tile] = 1;
    }
  }
  return wet;
}

std::vector<Point> grounds_with_fish(const Rules& rules, const State& state) {
  std::vector<Point> grounds;
  for (const FishingGround& ground : state.region.fishing_grounds) {
    if (has_fish(rules, ground)) grounds.push_back(ground.at);
  }
  return grounds;
}

MapView map_view(const Rules& rules, const State& state) {
  const Grid<Tile>& tiles = state.land.tiles;
  return {.width = tiles.width,
          .height = tiles.height,
          .margin = state.margin,
          .climate = state.climate,
          .entry = state.land.entry,
          .exit = state.land.exit,
          .terrain = column_of<Terrain>(tiles, &Tile::terrain),
          .meadow = column_of<std::uint8_t>(tiles, &Tile::meadow),
          .elevation = column_of<std::uint8_t>(tiles, &Tile::elevation),
          .way = column_of<Way>(state.lots, &Lot::way),
          .cover = column_of<Cover>(state.lots, &Lot::cover),
          .wet = wet_aqueducts(state),
          .fishing_grounds = grounds_with_fish(rules, state)};
}

BuildingView building_view(const Rules& rules, const State& state, const Building& building) {
  BuildingView view{building.id, building.type, building.footprint};
  if (building.inhabited()) view.level = building.house->level;
  if (rules.buildings[building.type].produces) {
    view.ripeness = std::min(3, ripeness_of(rules, building) / 25);
  }
  view.has_water = state.caches.water[building.footprint.corner()].full ||
                   (building.work && building.work->flowing);
  if (rules.buildings[building.type].on_shore) {
    view.facing = waterside_of(state, building.footprint);
  }
  view.bays = bays_of(rules, building);
  const Building& post = building.annex ? state.buildings[*building.annex] : building;
  if (post.garrison) {
    view.company = Company{rules.buildings[post.type].quarters->troop, post.garrison->men};
  }
  const std::optional<Trouble> trouble = trouble_of(rules, state, building);
  view.troubled = trouble && trouble->wants_attention;
  return view;
}

PeopleView people_view(const Rules& rules, const State& state) {
  PeopleView view{.population = population(state),
                  .cap = state.charter.population_cap,
                  .sentiment = city_sentiment(rules, state),
                  .health = state.health,
                  .workforce = workforce(rules, state),
                  .employed = employed(state),
                  .workers_wanted = workers_wanted(rules, state),
                  .unemployment = unemployment(rules, state),
                  .sectors = std::vector<SectorView>(rules.sectors.size()),
                  .ranked = state.labour.ranked};
  if (state.goals.housing) view.well_housed = people_housed(state, state.goals.housing->level);
  for (const Building& building : state.buildings) {
    if (building.house) view.room += room_in(rules, building);
    if (!building.work || is_stopped(state, building.type)) continue;
    const BuildingType& type = rules.buildings[building.type];
    view.posts += type.posts;
    view.sectors[type.sector->index()].posts += type.posts;
    view.sectors[type.sector->index()].workers += building.work->workers;
  }
  view.room = std::min(view.room, places_under_cap(state));
  return view;
}

LedgerView ledger_view(const Ledger& ledger) {
  return {ledger, ledger.profit(), ledger.balance()};
}

MoneyView money_view(const Finance& finance) {
  MoneyView view{finance.treasury(), finance.loan, finance.tax_rate, finance.wage,
                 ledger_view(finance.this_year)};
  if (finance.last_year) view.last_year = ledger_view(*finance.last_year);
  return view;
}

GovernorView governor_view(const Governor& governor) {
  GovernorView view{.focus = governor.focus, .reserved = governor.reserved};
  if (governor.focus) view.doing = governor.doing;
  return view;
}

std::optional<TypeId> next_step(const Rules& rules, const State& state) {
  const TypeCounts counts = count_standing(rules, state);
  const bool nothing_burns = rules.hazards.fire_percent.in(state.climate) == 0;
  for (const std::vector<TypeId>& step : rules.start.first_steps) {
    if (std::ranges::any_of(step, [&](TypeId type) { return counts[type] > 0; })) continue;
    for (const TypeId type : step) {
      const bool needless = nothing_burns && rules.buildings[type].has_duty(Duty::fire_watch);
      if (!needless && !state.charter.withheld.contains(type)) return type;
    }
  }
  return std::nullopt;
}

}  // namespace

Snapshot snapshot_of(const Rules& rules, const State& state) {
  Snapshot snapshot{.name = state.name,
                    .briefing = state.briefing,
                    .tick = state.tick,
                    .date = date_of(rules, state),
                    .map = map_view(rules, state),
                    .people = people_view(rules, state),
                    .money = money_view(state.finance),
                    .ratings = state.ratings,
                    .goals = state.goals,
                    .outcome = state.outcome,
                    .withheld = state.charter.withheld,
                    .next_step = next_step(rules, state),
                    .hindrance = chief_hindrance(rules, state),
                    .warnings = warnings_of(rules, state),
                    .events = state.events,
                    .governor = governor_view(state.governor)};
  for (const Building& building : state.buildings) {
    snapshot.buildings.push_back(building_view(rules, state, building));
  }
  for (const Walker& walker : state.walkers) {
    if (walker.leg == Leg::done) continue;
    WalkerView view{walker.serial, walker.type, exact_place(rules, state, walker)};
    if (walker.cargo && walker.cargo->units > 0) view.load = walker.cargo->good;
    snapshot.walkers.push_back(view);
  }
  return snapshot;
}

}  // namespace limes::city
