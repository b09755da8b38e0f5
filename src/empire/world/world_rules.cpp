#include "empire/world/world_rules.hpp"

#include "empire/world/start.hpp"

namespace limes::empire {
namespace {

void check_landform(const Landform& form, Faults& faults) {
  faults.within(form.land_percent, 10, 70);
  faults.within(form.plates, 10, 200);
  faults.within(form.most_masses, 0, form.plates / 2);
  faults.within(form.least_masses, 0, form.most_masses);
  faults.within(form.sunken_percent, 0, 80);
}

}  // namespace

void check_world_rules(const Rules& rules, Faults& faults) {
  const WorldRules& world = rules.world;
  for (const Landform* form : {&world.continents, &world.pangaea, &world.archipelago}) {
    check_landform(*form, faults);
  }
  for (const int* share : {&world.hills_percent, &world.mountains_percent, &world.rich_percent}) {
    faults.within(*share, 0, 50);
  }
  faults.within(world.land_per_river, 1, 100'000);
  faults.within(world.land_per_hut, 0, 100'000);
  faults.within(world.start_spacing, 2, 100);
  faults.within(world.hut_spacing, 0, 100);
  faults.within(world.fair_share_percent, 0, 100);
  faults.within(world.fair_site_percent, 0, 100);
  faults.within(world.start_fertile_tiles, 0, count_of(compass::all));
  faults.within(world.start_resource_distance, 1, 20);
  faults.expect(!world.biomes.empty(), world.biomes, "must not be empty");
  for (const WorldSize& size : rules.sizes) faults.within(size.players, 2, most_players);

  const auto expect_land = [&](const TerrainId& terrain, bool land) {
    faults.expect(rules.terrains[terrain].is_land() == land, terrain,
                  land ? "must be land" : "must be water");
  };
  for (const TerrainId* water : {&world.coast, &world.sea, &world.ocean}) {
    expect_land(*water, false);
  }
  for (const TerrainId* land : {&world.hills, &world.mountains, &world.fertile}) {
    expect_land(*land, true);
  }
  for (const Biome& biome : world.biomes) expect_land(biome.terrain, true);
}

}  // namespace limes::empire
