#include "grounds.hpp"

namespace limes::bench {

city::Landscape campaign_landscape(const game::Rules& rules, Seed seed) {
  const game::GroundRules& ground = rules.campaign.ground;
  const auto scenery_of = [&](Id<empire::Terrain> terrain) {
    const game::Scenery& scenery = ground.scenery[terrain];
    return city::Scenery{scenery.sea, scenery.soil, scenery.trees, scenery.rock};
  };
  std::vector<Id<empire::Terrain>> lands;
  for (const Id<empire::Terrain> terrain : rules.empire.terrains.ids()) {
    if (rules.empire.terrains[terrain].is_land()) lands.push_back(terrain);
  }

  Random random(seed);
  Id<empire::Terrain> home = random.pick(lands);
  while (!rules.empire.terrains[home].allows_cities) home = random.pick(lands);
  const city::Climate by_latitude =
      random.chance(1, 6) ? city::Climate::northern : city::Climate::central;
  city::Landscape landscape{.seed = seed,
                            .side = ground.side,
                            .margin = ground.margin,
                            .climate = ground.scenery[home].climate.value_or(by_latitude),
                            .keep = true};

  landscape.toward({0, 0}) = scenery_of(home);
  const int shores = random.chance(1, 2) ? random.between(1, 8) : 0;
  const int first = random.below(8);
  for (int side = 0; side < 8; ++side) {
    const city::Scenery land = scenery_of(random.chance(1, 2) ? home : random.pick(lands));
    landscape.toward(city::compass[(first + side) % 8]) =
        side < shores ? city::Scenery{.sea = 100} : land;
  }
  for (int rivers = random.chance(1, 3) ? random.between(1, 2) : 0; rivers > 0; --rivers) {
    landscape.toward(four_steps[random.below(4)]).river = true;
  }
  return landscape;
}

}  // namespace limes::bench
