#pragma once

#include "city/ground/scenario.hpp"
#include "import/caesar3/pieces.hpp"

namespace limes::import::caesar3 {

/// A map's ground, with counts of the tiles whose contents are not part of it.
struct MapGround {
  city::Land land;
  std::vector<Point> roads;
  int building_tiles = 0;   ///< In a scenario, these are natives' huts and fields.
  int structure_tiles = 0;  ///< Plazas, gardens, aqueducts, walls, gatehouses and rubble.
};

Result<MapGround> read_ground(const Pieces& pieces);

}  // namespace limes::import::caesar3
