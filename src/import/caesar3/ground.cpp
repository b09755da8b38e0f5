#include "import/caesar3/ground.hpp"

#include <fmt/core.h>

#include "import/caesar3/block.hpp"

namespace limes::import::caesar3 {
namespace {

namespace bit {
constexpr int trees = 0x0001;
constexpr int rock = 0x0002;
constexpr int water = 0x0004;
constexpr int building = 0x0008;
constexpr int scrub = 0x0010;
constexpr int garden = 0x0020;
constexpr int road = 0x0040;
constexpr int aqueduct = 0x0100;
constexpr int slope = 0x0200;
constexpr int ramp = 0x0400;
constexpr int meadow = 0x0800;
constexpr int rubble = 0x1000;
constexpr int wall = 0x4000;
constexpr int gatehouse = 0x8000;
constexpr int structures = garden | aqueduct | rubble | wall | gatehouse;
}  // namespace bit

constexpr int plaza_mark = 0x80;

/// The editor builds to level 5, so anything past this is damage.
constexpr int highest_level = 15;

/// A tile may have several bits, such as trees on a slope. The first in this list decides.
city::Terrain terrain_of(int bits) {
  using enum city::Terrain;
  constexpr std::array<std::pair<int, city::Terrain>, 6> kinds{{{bit::water, water},
                                                                {bit::ramp, ramp},
                                                                {bit::slope, slope},
                                                                {bit::rock, rock},
                                                                {bit::trees, trees},
                                                                {bit::scrub, scrub}}};
  for (const auto& [mask, terrain] : kinds) {
    if ((bits & mask) != 0) return terrain;
  }
  return open;
}

/// Where the playable map lies in the grids.
Result<Rect> playable_part(Bytes scenario) {
  const int first = scenario.i32(block::first_cell);
  const Rect part{first % grid_side, first / grid_side, scenario.i32(block::width),
                  scenario.i32(block::height)};
  if (first >= 0 && !part.empty() && part.width <= grid_side - part.x &&
      part.height <= grid_side - part.y) {
    return part;
  }
  return fail(fmt::format("it is corrupt: a map of {}×{} from cell {} does not fit its grid",
                          part.width, part.height, first));
}

Result<Point> point_or(Point unset, Bytes scenario, int offset, std::string_view name, Rect map) {
  const Point at{scenario.i16(offset), scenario.i16(offset + 2)};
  if (at == Point{-1, -1}) return unset;
  if (map.contains(at)) return at;
  return fail(fmt::format("it is corrupt: its {} point ({}, {}) is off the map", name, at.x, at.y));
}

Result<> read_entry_and_exit(Bytes scenario, city::Land& land) {
  const Rect map = land.tiles.bounds();
  const auto entry =
      point_or({map.width - 1, map.height / 2}, scenario, block::entry, "entry", map);
  if (!entry) return pass_on(entry);
  const auto way_out = point_or(*entry, scenario, block::exit, "exit", map);
  if (!way_out) return pass_on(way_out);
  land.entry = *entry;
  land.exit = *way_out;
  return {};
}

}  // namespace

Result<MapGround> read_ground(const Pieces& pieces) {
  const Result<Rect> part = playable_part(pieces.scenario);
  if (!part) return pass_on(part);

  MapGround ground;
  ground.land.tiles = Grid<city::Tile>(part->width, part->height);
  for (const Point at : ground.land.tiles.bounds()) {
    const int cell = (part->y + at.y) * grid_side + part->x + at.x;
    const int bits = pieces.terrain.u16(2 * cell);
    const int level = pieces.heights.u8(cell);
    if (level > highest_level) {
      return fail(fmt::format("it is corrupt: tile ({}, {}) is at height {}", at.x, at.y, level));
    }
    ground.land.tiles[at] = {.terrain = terrain_of(bits),
                             .meadow = (bits & bit::meadow) != 0,
                             .elevation = static_cast<std::uint8_t>(level)};
    const bool road = (bits & bit::road) != 0;
    const bool plaza = road && (pieces.marks.u8(cell) & plaza_mark) != 0;
    if (road) ground.roads.push_back(at);
    if ((bits & bit::building) != 0) ++ground.building_tiles;
    if ((bits & bit::structures) != 0 || plaza) ++ground.structure_tiles;
  }
  if (const Result<> read = read_entry_and_exit(pieces.scenario, ground.land); !read) {
    return pass_on(read);
  }
  return ground;
}

}  // namespace limes::import::caesar3
