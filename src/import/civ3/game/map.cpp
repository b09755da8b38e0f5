#include <fmt/core.h>

#include "empire/land/water.hpp"
#include "empire/world/survey.hpp"
#include "import/civ3/game/staging.hpp"

namespace limes::import::civ3 {
namespace {

enum Overlay : std::uint8_t {
  road = 0,
  railway = 1,
  mine = 2,
  irrigation = 3,
  fortress = 4,
  hut = 5,
  pollution = 6,
  camp = 7,
  crater = 8,
  barricade = 28,
  airfield = 29,
  radar = 30,
  outpost = 31
};

constexpr int rich_feature = 0;
constexpr int landmark_feature = 13;

int playable_side(int side) {
  return std::max(empire::MapShape::shortest_side, side + side % 2);
}

void lay_tile(const Staging& staging, const Plot& plot, empire::Tile& tile) {
  const empire::Terrain& terrain = staging.rules.terrains[tile.terrain];
  const Bits has = plot.overlays;
  tile.resource = staging.find.resource(plot.resource);
  if (!terrain.is_land()) return;
  tile.rich = plot.features[rich_feature] && terrain.rich_shields > 0;
  tile.road = has[road] || has[railway];
  if (has[irrigation]) tile.use = empire::LandUse::irrigation;
  if (has[mine]) tile.use = empire::LandUse::mine;
  tile.fortress = has[fortress] || has[barricade];
  tile.hut = has[hut];
  tile.camp = has[camp] && !has[hut];
}

/// The two banks of a river do not always agree, and either will do.
void lay_rivers(const Plot& plot, empire::World& world, Point at) {
  for (std::size_t edge = 0; edge < empire::compass::edges.size(); ++edge) {
    if (plot.rivers[2 * edge + 1]) empire::add_river(world, at, empire::compass::edges[edge]);
  }
}

void mark_lakes(const empire::Rules& rules, empire::World& world) {
  for (const std::vector<Point>& water : empire::bodies_of(rules, world, false)) {
    for (const Point at : water) world[at].lake = count_of(water) <= rules.land.largest_lake;
  }
}

void report_map(Staging& staging, const Chart& chart) {
  const auto count = [&](std::string_view id, auto test) {
    staging.report.count(id, static_cast<int>(std::ranges::count_if(chart.plots, test)));
  };
  const auto count_overlays = [&](std::string_view id, std::initializer_list<Overlay> overlays) {
    count(id, [&](const Plot& plot) {
      return std::ranges::any_of(overlays, [&](Overlay overlay) { return plot.overlays[overlay]; });
    });
  };
  count_overlays("import-left-out-railways", {railway});
  count_overlays("import-left-out-barricades", {barricade});
  count_overlays("import-left-out-pollution-and-craters", {pollution, crater});
  count_overlays("import-left-out-airfields-radars-and-outposts", {airfield, radar, outpost});
  count("import-left-out-landmarks",
        [](const Plot& plot) { return plot.features[landmark_feature]; });
  count("import-left-out-resources", [&](const Plot& plot) {
    return plot.resource >= 0 && !staging.find.resource(plot.resource);
  });
}

}  // namespace

const Plot* plot_at(const Chart& chart, Point at) {
  const int index = (at.y * chart.shape.width + at.x) / 2;
  return chart.shape.contains(at) && index < count_of(chart.plots) ? &chart.plots[index] : nullptr;
}

Result<> lay_map(Staging& staging, const Chart& chart) {
  empire::World& world = staging.state.world;
  world.shape = chart.shape;
  world.shape.width = playable_side(chart.shape.width);
  world.shape.height = playable_side(chart.shape.height);
  world.tiles.assign(world.shape.tile_count(), {.terrain = staging.rules.world.ocean});
  staging.report.note("import-added-ocean-at-the-edges", world.tiles.size() != chart.plots.size());

  for (const Point at : world.shape.all_tiles()) {
    const Plot* plot = plot_at(chart, at);
    if (plot == nullptr) continue;
    const std::optional<empire::TerrainId> terrain = staging.find.terrain(plot->terrain);
    if (!terrain) {
      return fail(
          fmt::format("it is corrupt: the rules have no terrain {}, which tile ({}, {}) has",
                      plot->terrain, at.x, at.y));
    }
    world[at].terrain = *terrain;
    lay_tile(staging, *plot, world[at]);
    lay_rivers(*plot, world, at);
  }
  mark_lakes(staging.rules, world);
  report_map(staging, chart);
  return {};
}

}  // namespace limes::import::civ3
