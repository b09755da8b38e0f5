#include "city/ground/mission.hpp"

#include "base/schema/paths.hpp"
#include "base/schema/toml.hpp"
#include "city/city.hpp"
#include "city/state/economy_checks.hpp"

namespace limes::city {
namespace {

Scenario town_of(const Rules& rules, const Mission& mission) {
  Scenario scenario = mission.town;
  if (!mission.allowed) return scenario;
  for (const TypeId type : rules.buildings.ids()) {
    if (rules.buildings[type].menu && !mission.allowed->contains(type)) scenario.withheld.add(type);
  }
  return scenario;
}

std::vector<Point> edge_tiles(const Grid<Tile>& tiles, Terrain terrain) {
  std::vector<Point> found;
  for (const Point at : tiles.bounds()) {
    if (!tiles.bounds().grown_by(-1).contains(at) && tiles[at].terrain == terrain) {
      found.push_back(at);
    }
  }
  return found;
}

void check_raids(const Raids& raids, Faults& faults) {
  constexpr int most = 1000;
  faults.within(raids.count, 0, 100);
  for (const int* number : {&raids.first_month, &raids.months_between, &raids.size}) {
    faults.within(*number, raids.count > 0 ? 1 : 0, most);
  }
  faults.within(raids.growth, 0, 100);
}

void check_lessons(const Rules& rules, const Mission& mission, Faults& faults) {
  const IdSet<BuildingType> withheld = town_of(rules, mission).withheld;
  for (const Lesson& lesson : mission.lessons) {
    faults.expect(!lesson.key.empty(), lesson.key, "is missing");
    faults.within(lesson.kinds, 1, std::max(1, count_of(lesson.build)));
    faults.within(lesson.routes, 0, count_of(mission.town.region.partners));
    for (const TypeId& type : lesson.build) {
      faults.expect(rules.buildings[type].menu && !withheld.contains(type), type,
                    "cannot be built in this mission");
    }
  }
}

Result<> try_starting(const Rules& rules, const Scenario& scenario) {
  const Result<State> state = start(rules, scenario);
  if (!state) return pass_on(state);
  Faults faults;
  check_invariants(rules, *state, faults);
  return schema::verdict_on(schema::ref_to(*state), faults);
}

void check_mission(const Rules& rules, const Mission& mission, Faults& faults) {
  const Scenario& town = mission.town;
  faults.expect(town.land.tiles.cells.empty(), town.land, "comes from the map");
  faults.expect(town.roads.empty(), town.roads, "come from the map");
  faults.expect(!mission.map || mission.raids.empty(), mission.raids, "are for a sandbox");
  for (const Raids& raids : mission.raids) check_raids(raids, faults);
  check_lessons(rules, mission, faults);
  if (mission.map) check_sketch(*mission.map, faults);
  if (!faults.empty()) return;

  const Landscape smallest = random_landscape(town.seed, shortest_generated_side);
  const Rect bounds = mission.map ? Rect{0, 0, mission.map->width, mission.map->height}
                                  : Rect{0, 0, smallest.side, smallest.side};
  check_region(rules, town.region, bounds, faults);
  if (!faults.empty()) return;

  const Scenario scenario =
      mission.map ? scenario_of(rules, mission) : scenario_on(rules, mission, smallest, {});
  if (mission.map) {
    for (const FishingGround& ground : town.region.fishing_grounds) {
      faults.expect(scenario.land.tiles[ground.at].terrain == Terrain::water, ground.at,
                    "is not on water");
    }
  }
  if (const Result<> started = try_starting(rules, scenario); !started) {
    faults.expect(false, town, "cannot start: " + started.error().text);
  }
}

}  // namespace

Result<Mission> read_mission(const Rules& rules, const SourceFile& file) {
  const auto judge = [&](const Mission& read, Faults& faults) {
    check_mission(rules, read, faults);
  };
  return read_toml<Mission>({file}, judge, Catalog::of(rules));
}

Scenario scenario_of(const Rules& rules, const Mission& mission) {
  Scenario scenario = town_of(rules, mission);
  paint_sketch(mission.map.value(), scenario);
  return scenario;
}

Scenario scenario_on(const Rules& rules, const Mission& mission, const Landscape& landscape,
                     const Raids& raids) {
  Scenario ground = make_scenario(rules, landscape);
  Scenario scenario = town_of(rules, mission);
  scenario.land = std::move(ground.land);
  scenario.roads = std::move(ground.roads);
  scenario.climate = landscape.climate;
  scenario.region.fishing_grounds = std::move(ground.region.fishing_grounds);

  Random random(landscape.seed);
  std::vector<Point> approaches = edge_tiles(scenario.land.tiles, Terrain::open);
  approaches.push_back(scenario.land.entry);
  for (int raid = 0; raid < raids.count; ++raid) {
    scenario.region.invasions.push_back({.month = raids.first_month + raid * raids.months_between,
                                         .entry = random.pick(approaches),
                                         .size = raids.size + raid * raids.growth});
  }
  // Where no ship can come, the same partners send caravans.
  if (edge_tiles(scenario.land.tiles, Terrain::water).empty()) {
    for (Partner& partner : scenario.region.partners) partner.by_sea = false;
  }
  return scenario;
}

}  // namespace limes::city
