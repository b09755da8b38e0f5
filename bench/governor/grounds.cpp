#include "grounds.hpp"

#include <toml++/toml.h>

namespace limes::bench {
namespace {

struct Terrain {
  std::string key;
  city::Scenery scenery;
  std::string climate;
};

std::vector<Terrain> land_terrains(const toml::table& table) {
  std::vector<Terrain> terrains;
  for (const auto& [key, node] : table) {
    const toml::table& row = *node.as_table();
    const city::Scenery scenery{row["sea"].value_or(0), row["soil"].value_or(0),
                                row["trees"].value_or(0), row["rock"].value_or(0)};
    if (scenery.sea == 100) continue;
    terrains.push_back({std::string(key.str()), scenery, row["climate"].value_or(std::string())});
  }
  return terrains;
}

}  // namespace

city::Landscape campaign_landscape(Seed seed) {
  constexpr std::array<Point, 8> clockwise{
      {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
  const toml::table rules = toml::parse_file("rules/campaign/campaign.toml");
  const auto ground = rules["ground"];
  const std::vector<Terrain> terrains = land_terrains(*ground["scenery"].as_table());

  Random random(seed);
  Terrain home = random.pick(terrains);
  while (home.key == "mountains") home = random.pick(terrains);
  city::Landscape landscape{.seed = seed,
                            .side = ground["side"].value_or(0),
                            .margin = ground["margin"].value_or(0),
                            .keep = true};
  if (home.climate == "northern" || random.chance(1, 6))
    landscape.climate = city::Climate::northern;
  if (home.climate == "desert") landscape.climate = city::Climate::desert;

  landscape.toward({0, 0}) = home.scenery;
  const int shores = random.chance(1, 2) ? random.between(1, 8) : 0;
  const int first = random.below(8);
  for (int side = 0; side < 8; ++side) {
    const city::Scenery land = random.chance(1, 2) ? home.scenery : random.pick(terrains).scenery;
    landscape.toward(clockwise[(first + side) % 8]) =
        side < shores ? city::Scenery{.sea = 100} : land;
  }
  for (int rivers = random.chance(1, 3) ? random.between(1, 2) : 0; rivers > 0; --rivers) {
    landscape.toward(four_steps[random.below(4)]).river = true;
  }
  return landscape;
}

}  // namespace limes::bench
