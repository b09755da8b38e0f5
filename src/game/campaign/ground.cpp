#include "game/campaign/ground.hpp"

namespace limes::game {
namespace {

city::Climate climate_at(const GroundRules& ground, const empire::World& world, Point site) {
  if (const auto settled = ground.scenery[world[site].terrain].climate) return *settled;
  const int equator = world.shape.height / 2;
  const bool northern = percent(magnitude(site.y - equator), equator) >= ground.northern_latitude;
  return northern ? city::Climate::northern : city::Climate::central;
}

}  // namespace

// A street grid's x and y are the world's logical u and v, so both lie the same way on the screen.
city::Landscape landscape_at(const Rules& rules, const empire::State& empire, Point site) {
  const GroundRules& ground = rules.campaign.ground;
  const empire::World& world = empire.world;
  city::Landscape landscape{
      .seed = derive_seed(empire.seed, static_cast<std::int64_t>(world.shape.index_of(site))),
      .side = ground.side,
      .margin = ground.margin,
      .climate = climate_at(ground, world, site),
      .keep = true};

  for (const Point side : Rect::cell({0, 0}).grown_by(1)) {
    const Point tile = world.shape.step(site, empire::to_screen(side)).value_or(site);
    const Scenery& scenery = ground.scenery[world[tile].terrain];
    landscape.toward(side) = {scenery.sea, scenery.soil, scenery.trees, scenery.rock};
  }
  for (std::size_t edge = 0; edge < empire::compass::edges.size(); ++edge) {
    const Point side = empire::to_logical(empire::compass::edges[edge]);
    landscape.toward(side).river = (world[site].rivers & (1U << edge)) != 0;
  }
  return landscape;
}

Point side_facing(const empire::State& empire, empire::CityId city, Point tile) {
  return empire::to_logical(empire.world.shape.offset(empire.cities[city].at, tile));
}

}  // namespace limes::game
