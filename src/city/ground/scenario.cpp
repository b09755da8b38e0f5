#include "city/ground/scenario.hpp"

#include "city/commands/plans.hpp"
#include "city/commands/siting.hpp"
#include "city/government/finance.hpp"
#include "city/hazards/fires.hpp"
#include "city/layout/layout.hpp"
#include "city/state/economy_checks.hpp"

namespace limes::city {
namespace {

Result<> check_scenario(const Rules& rules, const Scenario& scenario) {
  const Grid<Tile>& tiles = scenario.land.tiles;
  if (std::min(tiles.width, tiles.height) < 1 ||
      std::max(tiles.width, tiles.height) > longest_side) {
    return fail("a city's map must be from 1 to " + std::to_string(longest_side) + " tiles a side");
  }
  if (!tiles.contains(scenario.land.entry) || !tiles.contains(scenario.land.exit)) {
    return fail("the scenario's entry or exit lies outside its map");
  }
  if (scenario.margin < 0 || scenario.margin >= std::min(tiles.width, tiles.height) / 2) {
    return fail("the scenario's margin leaves no ground to build on");
  }
  if (!std::ranges::all_of(scenario.roads, [&](Point at) { return tiles.contains(at); })) {
    return fail("one of the scenario's roads lies outside its map");
  }
  if (std::min(scenario.funds, scenario.rescue) < 0 ||
      std::max(scenario.funds, scenario.rescue) > most_debt) {
    return fail("the scenario's funds and rescue must be from 0 to " + std::to_string(most_debt));
  }
  if (scenario.start_year < -most_years || scenario.start_year > most_years) {
    return fail("the scenario's starting year is out of all reckoning");
  }
  Faults faults;
  check_region(rules, scenario.region, tiles.bounds(), faults);
  if (!faults.empty()) return fail("something in the scenario's region " + faults.all()[0].text);
  if (scenario.difficulty && !rules.difficulties.contains(*scenario.difficulty)) {
    return fail("the scenario's difficulty is not in the rules");
  }
  return {};
}

void lay_road(const Rules& rules, State& state, Point at) {
  const Terrain terrain = state.land.tiles[at].terrain;
  if (terrain == Terrain::water) erect(rules, state, rules.type_of(Form::bridge), Rect::cell(at));
  if (can_bear_buildings(terrain)) erect(rules, state, rules.type_of(Form::road), Rect::cell(at));
}

Result<> place_keep(const Rules& rules, State& state, Point corner) {
  const TypeId keep = rules.type_of(Form::keep);
  const BuildingType& type = rules.buildings[keep];
  const Rect site{corner.x, corner.y, type.width, type.height};
  if (!state.bounds().contains(corner) || objection_to(rules, state, type, site) ||
      !state.bounds().contains(doorstep_of(site))) {
    return fail("the scenario's keep does not stand on clear ground");
  }
  erect(rules, state, keep, site);
  lay_road(rules, state, doorstep_of(site));
  state.keep = site;
  return {};
}

}  // namespace

Result<State> start(const Rules& rules, const Scenario& scenario) {
  if (const Result<> sound = check_scenario(rules, scenario); !sound) return pass_on(sound);

  State state{.name = scenario.name,
              .briefing = scenario.briefing,
              .climate = scenario.climate,
              .difficulty = scenario.difficulty.value_or(rules.start.difficulty),
              .start_year = scenario.start_year,
              .seed = scenario.seed,
              .margin = scenario.margin,
              .goals = scenario.goals,
              .charter = {.withheld = scenario.withheld},
              .script = scenario.script,
              .region = scenario.region,
              .random = Random(scenario.seed),
              .land = scenario.land,
              .lots = {scenario.land.tiles.width, scenario.land.tiles.height},
              .health = rules.health.start};
  state.finance = {.this_year = {.opening = at_difficulty(rules, state, scenario.funds)},
                   .tax_rate = rules.finance.tax_rate,
                   .wage = rules.finance.rome_wage,
                   .rome_wage = rules.finance.rome_wage,
                   .rescue_sum = at_difficulty(rules, state, scenario.rescue)};
  state.ratings.favour = rules.difficulties[state.difficulty].favour;
  state.religion.gods.assign(rules.gods.size(), {.mood = rules.religion.content_mood});
  state.career.salary = state.script.rank;
  state.trade.policies.resize(rules.goods.size());
  turn_wind(state);

  for (const Point end : {state.land.entry, state.land.exit}) {
    state.land.tiles[end].terrain = Terrain::open;
  }
  rebuild_caches(rules, state);
  for (const Point at : scenario.roads) lay_road(rules, state, at);
  if (scenario.keep) {
    if (const Result<> placed = place_keep(rules, state, *scenario.keep); !placed) {
      return pass_on(placed);
    }
  }
  settle_layout(rules, state);
  return state;
}

}  // namespace limes::city
