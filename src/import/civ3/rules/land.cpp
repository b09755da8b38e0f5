#include "import/civ3/rules/draft.hpp"

namespace limes::import::civ3 {
namespace {

using empire::Resource;
using empire::Terrain;

/// The workers' jobs, in the order of their records.
enum Task : std::uint8_t {
  mining,
  irrigating,
  fortifying,
  road_building,
  rail_building,
  planting,
  felling,
  draining
};

Entry task_entry(const File& file, Task task, std::string_view key, Draft& draft) {
  const Record& record = file.records("TFRM")[task];
  return {record, draft, std::string(key), record.text(0, 32)};
}

/// Our rules tie this job to technologies, so one that needs none comes with any at all.
void allow_by_tech(const Entry& task, bool empire::Tech::*skill) {
  Table<empire::Tech>& techs = task.draft.rules.techs;
  const std::optional<empire::TechId> needed = task.tech(68);
  for (const empire::TechId id : techs.ids()) {
    if (needed ? id == needed : techs[id].needs.empty()) techs[id].*skill = true;
  }
}

void convert_tasks(const File& file, Draft& draft) {
  const auto work_of = [&](Task task, std::string_view key, bool empire::Tech::*skill = nullptr) {
    const Entry entry = task_entry(file, task, key, draft);
    if (skill != nullptr) allow_by_tech(entry, skill);
    if (skill == nullptr) entry.keep_key("job_tech", 68, draft.numbers.techs);
    for (const int offset : {72, 76}) {
      entry.keep_key("job_resource", offset, draft.numbers.resources);
    }
    return entry.figure(64, 1, 100);
  };
  empire::LandRules& land = draft.rules.land;
  land.mine_work = work_of(mining, "mine");
  land.irrigation_work = work_of(irrigating, "irrigation");
  land.road_work = work_of(road_building, "road");
  land.fortress_work = work_of(fortifying, "fortress", &empire::Tech::fortresses);
  land.planting_work = work_of(planting, "planting", &empire::Tech::forestry);
  // Each terrain has its own figure for these two.
  work_of(felling, "clearing");
  work_of(draining, "draining");

  const std::vector<Record>& section = file.records("TFRM");
  std::vector<std::string> others;
  for (const Record& record : section) {
    const int task = number_of(record, section);
    if (task == rail_building || task > draining) others.push_back(record.text(0, 32));
  }
  draft.report.list("import-left-out-jobs", others);
}

void convert_clearing(const File& file, const Entry& entry, Terrain& terrain) {
  Draft& draft = entry.draft;
  const int task = terrain.is_land() ? entry.i32(96) : -1;
  terrain.plantable = task == planting;
  terrain.clearing_work = 0;
  terrain.clearing_shields = 0;
  if (task != felling && task != draining) return terrain.cleared_to.reset();
  terrain.cleared_to = terrain.cleared_to.value_or(draft.rules.world.fertile);
  terrain.clearing_work = task_entry(file, static_cast<Task>(task), "", draft).figure(64, 1, 100);
  if (task == felling) {
    terrain.clearing_shields = general_rules(file, draft).first.figure(44, 0, 1000);
  }
}

/// A terrain's record opens with a bit for each resource.
Record figures_of(const Record& terrain) {
  return terrain.from(
      4 + divide_up(terrain.checker().count("a count of resources", terrain.i32(0)), 8));
}

void convert_terrain(const File& file, const Record& record, Terrain& terrain, Draft& draft) {
  const Entry entry{figures_of(record), draft, terrain.key, figures_of(record).text(0, 32)};
  const auto gain_from = [&](int offset) -> std::optional<int> {
    if (entry.i32(offset) == 0 || !terrain.is_land()) return std::nullopt;
    return entry.figure(offset, 0, 10);
  };
  draft.call("terrain", terrain.key, entry.name);
  terrain.irrigation = gain_from(64);
  terrain.mine = gain_from(68);
  terrain.defence = entry.figure(76, 0, 1000);
  terrain.move = entry.figure(80, 1, 10);
  terrain.yield = entry.yield(84);
  terrain.allows_cities = entry.u8(104) != 0;
  terrain.stops_wheels = entry.u8(107) != 0;
  convert_clearing(file, entry, terrain);
  terrain.resources.clear();
  for (const empire::ResourceId id : draft.rules.resources.ids()) {
    if (id.value < record.i32(0) && record.bit(4, id.value)) terrain.resources.add(id);
  }

  if (terrain.is_land()) {
    entry.keep_number("terrain_road_commerce", 72, draft.rules.land.road_commerce);
    entry.keep_flag("terrain_no_colonies", entry.u8(105) == 0);
  }
  entry.keep_key("terrain_degrades_to", 100, draft.numbers.terrains);
  entry.keep_flag("terrain_impassable", entry.u8(106) != 0);
  entry.keep_abilities(217, {{2, "terrain_disease"}, {3, "terrain_curable"}});
}

/// For a resource that leaves it to the game.
int usual_frequency(const empire::Rules& ours, empire::ResourceKind kind) {
  int sum = 0;
  int count = 0;
  for (const Resource& resource : ours.resources) {
    if (resource.kind != kind) continue;
    sum += resource.frequency;
    ++count;
  }
  return sum / std::max(1, count);
}

void convert_resource(const Entry& entry, Resource& resource) {
  resource.kind = static_cast<empire::ResourceKind>(entry.figure(56, 0, 2));
  resource.yield = entry.yield(76);
  resource.revealed_by = entry.tech(72);
  const int for_a_hundred_players = entry.figure(60, 0, 10'000);
  resource.frequency = for_a_hundred_players > 0 ? divide_up(for_a_hundred_players, 10)
                                                 : usual_frequency(entry.draft.ours, resource.kind);
  entry.keep_number("resource_depletion", 64);
}

}  // namespace

void convert_land(const File& file, Draft& draft) {
  constexpr int grassland = 2;
  const std::vector<Record>& terrains = file.records("TERR");
  const Entry general = general_rules(file, draft).first;
  draft.rules.land.road_steps_per_move = general.figure(116, 1, 100);
  draft.rules.land.road_commerce = general.at(figures_of(terrains[grassland])).figure(72, 0, 10);
  convert_tasks(file, draft);
  for (const Record& record : terrains) {
    const std::optional<empire::TerrainId> id = draft.find.terrain(number_of(record, terrains));
    if (id) convert_terrain(file, record, draft.rules.terrains[*id], draft);
  }
  for (const empire::ResourceId id : draft.rules.resources.ids()) {
    const Record& record = file.records("GOOD")[id.index()];
    Resource& resource = draft.rules.resources[id];
    convert_resource({record, draft, resource.key, record.text(0, 24)}, resource);
    const std::string& like = nearest_resource(draft, id).key;
    if (like == resource.key) continue;
    draft.likenesses.push_back({"resource/" + resource.key, "resource/" + like});
  }
}

}  // namespace limes::import::civ3
