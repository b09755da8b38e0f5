#pragma once

#include "city/ground/scenario.hpp"

namespace limes::city {

inline constexpr int shortest_generated_side = 48;

/// What the world has in one direction, in percent.
struct Scenery {
  int sea = 0;
  int soil = 0;
  int trees = 0;
  int rock = 0;
  bool river = false;
};

/// What a square of ground should look like (G-GROUND-1).
struct Landscape {
  Seed seed = 1;
  int side = 96;  ///< From `shortest_generated_side` to `longest_side`.
  int margin = 0;
  Climate climate = Climate::central;
  bool keep = false;
  std::array<Scenery, 9> scenery{};

  /// By an offset of −1, 0 or 1 each way: {0, 0} is the centre, and {1, 0} the +x side.
  Scenery& toward(Point offset) { return scenery[(offset.y + 1) * 3 + offset.x + 1]; }
  const Scenery& toward(Point offset) const { return scenery[(offset.y + 1) * 3 + offset.x + 1]; }
};

/// For the sandbox.
Landscape random_landscape(Seed seed, int side);

/// Whatever is asked for, the ground has room to build, fresh water, meadow and a road from its
/// middle to the edge (G-GROUND-2). The year, funds and rescue are the rules' defaults.
Scenario make_scenario(const Rules& rules, const Landscape& landscape);

}  // namespace limes::city
