#include "town.hpp"

#include "base/schema/catalog.hpp"
#include "base/schema/json.hpp"
#include "city/houses/levels.hpp"
#include "city/work/depots.hpp"
#include "support/files.hpp"

namespace limes::city {

Rules rules_with(const std::string& overlay) {
  std::vector<SourceFile> files = testing::files_in("rules/city", ".toml");
  if (!overlay.empty()) {
    const std::string path = "rules/overlays/" + overlay + "/city.toml";
    files.push_back({path, testing::read_file(path)});
  }
  return must(read_rules(files));
}

Rules quiet_rules() {
  Rules rules = rules_with();
  rules.hazards.damage = 0;
  rules.hazards.bad_day_damage = 0;
  rules.hazards.fire_percent = {};
  rules.migration.by_sentiment = {{0, 0}};
  rules.health.plague_below = 0;
  rules.crime.restraint = {{0, 1000}};
  rules.religion.floor = {{0, 50}};
  rules.religion.most_temples = 0;
  rules.religion.most_coverage = 50;
  rules.housing.days_to_decline = 1'000'000;
  for (HouseLevel& level : rules.houses) {
    level.grow_at = 1000;
    level.merges = false;
  }
  return rules;
}

Scenario plain() {
  Scenario scenario{.land = {Grid<Tile>(64, 40, {.meadow = true}), {0, 10}, {0, 10}},
                    .funds = 10'000,
                    .rescue = 10'000};
  for (const Point at : Rect{34, 20, 6, 6}) scenario.land.tiles[at] = {Terrain::water};
  for (const Point at : Rect{0, 10, 31, 1}) scenario.roads.push_back(at);
  scenario.script.uprising = 0;
  return scenario;
}

Town::Town(Rules base, const Scenario& scenario)
    : rules(std::move(base)), state(must(start(rules, scenario))) {}

void Town::order(const Command& command) {
  must(check(rules, state, command));
  apply(rules, state, command);
}

std::string Town::refusal(const Command& command) const {
  return refusal_of(check(rules, state, command));
}

void Town::drag(std::string_view key, Point from, Point to) {
  order(Build{type(key), from, to});
}

void Town::pass_ticks(int ticks) {
  const int year = rules.time.ticks_per_year();
  for (; ticks > 0; ticks -= year) order(PassTime{std::min(ticks, year)});
}

Building& Town::at(Point tile) {
  const Building* building = state.building_at(tile);
  if (!building) throw std::runtime_error("no building there");
  return state.buildings[building->id];
}

void Town::settle(Point tile, int people, int level, int age) {
  if (!state.building_at(tile)) build("house_plot", tile);
  move_in(rules, state, house(tile), Ages(people, static_cast<std::uint8_t>(age)));
  set_level(rules, state, at(tile), LevelId{level - 1});
  state.tally.arrived += people;
}

void Town::stock(Point tile, std::string_view key, int units) {
  if (at(tile).house) {
    house(tile).stock[good(key)] += units;
    house(tile).stir();
  } else {
    add_stock(rules, state, at(tile), good(key), units);
  }
  state.tally.produced += units;
}

void Town::serve(Point tile, std::string_view key) {
  house(tile).served_until[service(key)] = last_tick;
  house(tile).stir();
}

void Town::provide_workers() {
  rules.houses[LevelId{0}].capacity = 500;
  settle({1, 8}, 290, 1, 20);
  rules.labour.most_access = 10'000;
  for (Building& building : state.buildings) {
    if (building.work) building.work->access = rules.labour.most_access;
  }
}

const Walker* Town::walker(std::string_view key) const {
  for (const Walker& one : state.walkers) {
    if (one.leg != Leg::done && rules.walkers[one.type].key == key) return &one;
  }
  return nullptr;
}

Inspection Town::inspect(Point tile) const {
  return std::get<Inspection>(must(answer(rules, state, InspectQuery{tile})));
}

std::string Town::trouble(Point tile) const {
  return inspect(tile).trouble.value_or(Message("none")).id;
}

bool Town::warns(std::string_view message) const {
  return std::ranges::any_of(snapshot_of(rules, state).warnings,
                             [&](const Warning& warning) { return warning.message.id == message; });
}

bool Town::has_announced(std::string_view message) const {
  return std::ranges::any_of(state.events,
                             [&](const Event& event) { return event.message.id == message; });
}

std::string Town::faults() const {
  Faults found;
  Catalog::of(rules).check(state, found);
  if (found.empty()) check_invariants(rules, state, found);
  std::string texts;
  for (const Faults::Fault& fault : found.all()) texts += fault.text + "\n";
  return texts;
}

int Town::count_walkers(std::string_view key) const {
  return static_cast<int>(std::ranges::count_if(state.walkers, [&](const Walker& one) {
    return one.leg != Leg::done && rules.walkers[one.type].key == key;
  }));
}

Preview Town::preview(std::string_view key, Point from, Point to, bool turned) const {
  return std::get<Preview>(must(answer(rules, state, PreviewQuery{type(key), from, to, turned})));
}

std::string Town::hash() const {
  return hash_of(state);
}

void Town::reload() {
  state = must(from_json<State>(to_json(state)));
  rebuild_caches(rules, state);
}

void found_village(Town& town) {
  town.drag("house_plot", {8, 8}, {23, 9});
  town.drag("house_plot", {8, 11}, {15, 12});
  for (const int x : {9, 14, 19, 23}) town.build("well", {x, 7});
  for (const int x : {9, 14}) town.build("well", {x, 13});
  town.build("prefecture", {6, 9});
  town.build("engineer_post", {6, 11});
  town.build("forum", {16, 11});
  town.build("temple_of_ceres", {19, 11});
  town.build("market", {24, 11});
  town.build("granary", {27, 11});
  town.build("wheat_farm", {27, 7});
  town.build("wheat_farm", {30, 11});
}

}  // namespace limes::city
