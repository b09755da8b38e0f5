#pragma once

#include "base/faults.hpp"
#include "city/ground/scenario.hpp"

/// A mission's map, as a few strokes of a brush. docs/missions.md gives the form.
namespace limes::city {

LIMES_ENUM(Paint, open, water, meadow, trees, scrub, rock, hill)

/// x, y and the brush's radius there.
using Dab = std::array<int, 3>;

/// x and y.
using Spot = std::array<int, 2>;

struct Stroke {
  Paint paint = Paint::open;
  std::vector<Dab> through;  ///< One makes a blot, and several a curve.
  int percent = 100;         ///< Of the tiles under it.
};
LIMES_FIELDS(Stroke, paint, through, percent)

struct Sketch {
  int width = 0;
  int height = 0;
  std::vector<Stroke> strokes;
  std::vector<Spot> highway;  ///< Its ends and bends, from the entry to the exit.
  std::vector<Spot> ramps;    ///< Each is cut in the slope nearest to it.
};
LIMES_FIELDS(Sketch, width, height, strokes, highway, ramps)

void check_sketch(const Sketch& sketch, Faults& faults);

/// Gives the scenario its land and roads. Its seed decides the ragged edges.
void paint_sketch(const Sketch& sketch, Scenario& scenario);

/// A row of letters for each row of tiles: `.` open, `,` meadow, `;` scrub, `*` trees, `^` rock,
/// `~` water, `/` slope and `=` road.
std::vector<std::string> picture_of(const Scenario& scenario);

}  // namespace limes::city
