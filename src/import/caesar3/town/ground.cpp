#include "import/caesar3/town/ground.hpp"

#include "import/common/checker.hpp"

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
}  // namespace bit

/// The editor builds to level 5, so anything past this is damage.
constexpr int highest_level = 15;

struct Cell {
  int bits = 0;
  int height = 0;
  int noise = 0;
  bool paved = false;
  bool high_bridge = false;

  bool has(int mask) const { return (bits & mask) != 0; }
};

Cell cell_at(const Sources& sources, Point at) {
  constexpr int plaza_mark = 0x80;
  constexpr int last_part_of_low_bridge = 6;
  const Pieces& pieces = sources.pieces;
  const Point in_grid = at + sources.terms.playable.corner();
  const int cell = in_grid.y * grid_side + in_grid.x;
  return {pieces[Piece::terrain].u16(2 * cell), pieces[Piece::heights].u8(cell),
          pieces[Piece::noise].u8(cell), (pieces[Piece::marks].u8(cell) & plaza_mark) != 0,
          pieces.is_save() && pieces[Piece::bridges].u8(cell) > last_part_of_low_bridge};
}

/// A tile may have several bits, such as trees on a slope. The first in this list decides.
city::Terrain terrain_of(Cell cell) {
  using enum city::Terrain;
  constexpr std::array<std::pair<int, city::Terrain>, 7> kinds{{{bit::water, water},
                                                                {bit::ramp, ramp},
                                                                {bit::road, open},
                                                                {bit::slope, slope},
                                                                {bit::rock, rock},
                                                                {bit::trees, trees},
                                                                {bit::scrub, scrub}}};
  for (const auto& [mask, terrain] : kinds) {
    if (cell.has(mask)) return terrain;
  }
  return open;
}

city::Lot lot_of(Cell cell, city::Terrain terrain) {
  using city::Cover;
  using city::Way;
  if (terrain == city::Terrain::water && cell.has(bit::road)) {
    return {cell.high_bridge ? Way::ship_bridge : Way::bridge};
  }
  if (terrain != city::Terrain::open) return {};
  if (cell.has(bit::aqueduct)) {
    return {cell.has(bit::road) ? Way::road : Way::none, Cover::aqueduct};
  }
  if (cell.has(bit::road)) return {cell.paved ? Way::plaza : Way::road};
  if (cell.has(bit::wall)) return {.cover = Cover::wall};
  if (cell.has(bit::garden)) return {.cover = Cover::garden};
  return {.cover = cell.has(bit::rubble) ? Cover::rubble : Cover::none};
}

}  // namespace

Result<city::Land> land_of(const Sources& sources) {
  const Rect map = sources.terms.map();
  Checker check;
  city::Land land{{map.width, map.height}, sources.terms.entry, sources.terms.exit};
  for (const Point at : map) {
    const Cell cell = cell_at(sources, at);
    const int level = check.within("a tile's height", cell.height, 0, highest_level);
    land.tiles[at] = {.terrain = terrain_of(cell),
                      .meadow = cell.has(bit::meadow),
                      .elevation = static_cast<std::uint8_t>(level),
                      .houses_apart = cell.noise % 8 >= 5};
  }
  return check.verdict(std::move(land));
}

void lay_lots(const Sources& sources, city::State& state, Report& report) {
  int built_on = 0;
  for (const Point at : state.bounds()) {
    const Cell cell = cell_at(sources, at);
    state.lots[at] = lot_of(cell, state.land.tiles[at].terrain);
    built_on += cell.has(bit::building) ? 1 : 0;
  }
  // A scenario has no records of buildings, and none but the natives'.
  if (!sources.pieces.is_save()) report.count("import-left-out-tiles-of-natives", built_on);
}

}  // namespace limes::import::caesar3
