#include "city/ground/sketch.hpp"

#include "base/noise.hpp"
#include "city/layout/paths.hpp"

namespace limes::city {
namespace {

/// In tenths of a tile.
struct Nib {
  Point at;
  int radius = 0;
};

Point point_of(Spot spot) {
  return {spot[0], spot[1]};
}

std::int64_t dot_product(Point a, Point b) {
  return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y;
}

Nib part_way(Nib from, Nib to, int hundredths) {
  const auto mix = [&](int a, int b) { return a + scaled(b - a, hundredths, 100); };
  return {{mix(from.at.x, to.at.x), mix(from.at.y, to.at.y)}, mix(from.radius, to.radius)};
}

/// Cutting every corner twice over turns a bent line into a curve with the same ends.
std::vector<Nib> curve_through(const std::vector<Dab>& dabs) {
  std::vector<Nib> curve;
  curve.reserve(dabs.size());
  for (const Dab& dab : dabs) curve.push_back({{dab[0] * 10, dab[1] * 10}, dab[2] * 10});
  for (int pass = 0; pass < 2; ++pass) {
    std::vector<Nib> rounder{curve.front()};
    for (std::size_t leg = 1; leg < curve.size(); ++leg) {
      rounder.push_back(part_way(curve[leg - 1], curve[leg], 25));
      rounder.push_back(part_way(curve[leg - 1], curve[leg], 75));
    }
    rounder.push_back(curve.back());
    curve = std::move(rounder);
  }
  return curve;
}

Nib nearest_on_leg(Nib from, Nib to, Point at) {
  const Point leg = to.at - from.at;
  if (leg == Point{}) return from;
  const std::int64_t along = 100 * dot_product(at - from.at, leg) / dot_product(leg, leg);
  return part_way(from, to, static_cast<int>(std::clamp<std::int64_t>(along, 0, 100)));
}

class Brush {
 public:
  Brush(const Sketch& sketch, Seed seed)
      : tiles_(sketch.width, sketch.height), waver_(sketch.width, sketch.height), random_(seed) {
    // One unsteady hand draws every stroke, so that a meadow follows the bends of its river.
    const auto tremor = [&](int stream, Point at) {
      return (Noise{derive_seed(seed, stream), 10}.at(at) - Noise::most / 2) * most_waver /
             (Noise::most / 2);
    };
    for (const Point at : tiles_.bounds()) {
      waver_[at] = {tremor(0, at), tremor(1, at)};
      // Even bare ground has a copse here and there, with scrub about it.
      const int growth = Noise{derive_seed(seed, 2), 7}.at(at) + random_.below(200);
      if (growth > 860) tiles_[at].terrain = growth > 900 ? Terrain::trees : Terrain::scrub;
    }
  }

  void draw(const Stroke& stroke) {
    const Grid<std::uint8_t> touched = tiles_under(stroke);
    for (const Point at : tiles_.bounds()) {
      if (touched[at] != 0 && random_.chance(stroke.percent, 100)) daub(tiles_[at], stroke.paint);
    }
  }

  /// The rim of each hill becomes a slope.
  Grid<Tile> finish() && {
    for (const Point at : tiles_.bounds()) {
      const auto is_lower = [&](Point step) {
        return tiles_.contains(at + step) && tiles_[at + step].elevation < tiles_[at].elevation;
      };
      if (std::ranges::any_of(eight_steps, is_lower)) {
        tiles_[at] = {.terrain = Terrain::slope, .elevation = tiles_[at].elevation};
      }
    }
    return std::move(tiles_);
  }

 private:
  static constexpr int most_waver = 44;
  static constexpr int most_fray = 20;

  Grid<std::uint8_t> tiles_under(const Stroke& stroke) {
    // Woods, crags and meadows straggle at their edges, where a shore is smooth.
    Grid<int> fray(tiles_.width, tiles_.height);
    if (stroke.paint == Paint::trees || stroke.paint == Paint::rock ||
        stroke.paint == Paint::meadow) {
      for (int& tenths : fray.cells) tenths = random_.between(-most_fray / 2, most_fray / 2);
    }
    Grid<std::uint8_t> touched(tiles_.width, tiles_.height);
    const std::vector<Nib> curve = curve_through(stroke.through);
    for (std::size_t leg = 1; leg < curve.size(); ++leg) {
      const Nib from = curve[leg - 1];
      const Nib to = curve[leg];
      const int reach = (std::max(from.radius, to.radius) + most_waver + most_fray) / 10 + 1;
      const Rect span =
          Rect::spanning({from.at.x / 10, from.at.y / 10}, {to.at.x / 10, to.at.y / 10});
      for (const Point tile : span.grown_by(reach).clipped_to(tiles_.bounds())) {
        const Point at = tile * 10 + waver_[tile];
        const Nib nib = nearest_on_leg(from, to, at);
        const std::int64_t radius = std::max(0, nib.radius + fray[tile]);
        if (dot_product(at - nib.at, at - nib.at) <= radius * radius) touched[tile] = 1;
      }
    }
    return touched;
  }

  /// Only `open` makes land of water.
  static void daub(Tile& tile, Paint paint) {
    if (tile.terrain == Terrain::water && paint != Paint::open) return;
    switch (paint) {
      case Paint::open: tile = {.elevation = tile.elevation}; break;
      case Paint::water: tile = {Terrain::water}; break;
      case Paint::meadow: tile = {.meadow = true, .elevation = tile.elevation}; break;
      case Paint::trees: tile.terrain = Terrain::trees; break;
      case Paint::scrub: tile.terrain = Terrain::scrub; break;
      case Paint::rock: tile = {.terrain = Terrain::rock, .elevation = tile.elevation}; break;
      case Paint::hill: ++tile.elevation; break;
    }
  }

  Grid<Tile> tiles_;
  Grid<Point> waver_;  ///< In tenths of a tile.
  Random random_;
};

void cut_ramp(Grid<Tile>& tiles, Point near) {
  // A ramp needs level ground at its foot and at its head, in line.
  const auto can_climb = [&](Point at) {
    return std::ranges::any_of(four_steps, [&](Point step) {
      return tiles.contains(at + step) && tiles.contains(at - step) &&
             can_bear_buildings(tiles[at + step].terrain) &&
             can_bear_buildings(tiles[at - step].terrain) &&
             tiles[at + step].elevation > tiles[at - step].elevation;
    });
  };
  std::optional<Point> best;
  for (const Point at : tiles.bounds()) {
    if (tiles[at].terrain != Terrain::slope || !can_climb(at)) continue;
    if (!best || steps_between(at, near) < steps_between(*best, near)) best = at;
  }
  if (best) tiles[*best].terrain = Terrain::ramp;
}

void check_spots(const Sketch& sketch, const std::vector<Spot>& spots, Faults& faults) {
  for (const Spot& spot : spots) {
    faults.expect(Rect{0, 0, sketch.width, sketch.height}.contains(point_of(spot)), spot,
                  "lies outside the map");
  }
}

}  // namespace

void check_sketch(const Sketch& sketch, Faults& faults) {
  constexpr int shortest_side = 16;
  constexpr int widest_brush = 64;
  constexpr int longest_list = 64;
  const auto check_length = [&](const auto& list, int least) {
    return faults.expect(count_of(list) >= least && count_of(list) <= longest_list, list,
                         "must have from " + std::to_string(least) + " to " +
                             std::to_string(longest_list) + " items");
  };
  faults.within(sketch.width, shortest_side, longest_side);
  faults.within(sketch.height, shortest_side, longest_side);
  check_length(sketch.strokes, 0);
  check_length(sketch.highway, 2);
  check_length(sketch.ramps, 0);
  for (const Stroke& stroke : sketch.strokes) {
    faults.within(stroke.percent, 1, 100);
    check_length(stroke.through, 1);
    for (const Dab& dab : stroke.through) {
      faults.within(dab[0], -widest_brush, longest_side + widest_brush);
      faults.within(dab[1], -widest_brush, longest_side + widest_brush);
      faults.within(dab[2], 1, widest_brush);
    }
  }
  check_spots(sketch, sketch.highway, faults);
  check_spots(sketch, sketch.ramps, faults);
  for (std::size_t leg = 1; leg < sketch.highway.size(); ++leg) {
    const Spot& from = sketch.highway[leg - 1];
    const Spot& to = sketch.highway[leg];
    faults.expect(from[0] == to[0] || from[1] == to[1], to,
                  "must share its x or its y with the point before");
  }
}

void paint_sketch(const Sketch& sketch, Scenario& scenario) {
  Brush brush(sketch, scenario.seed);
  for (const Stroke& stroke : sketch.strokes) brush.draw(stroke);
  Grid<Tile> tiles = std::move(brush).finish();
  for (const Spot ramp : sketch.ramps) cut_ramp(tiles, point_of(ramp));

  std::vector<Point> bends(sketch.highway.size());
  std::ranges::transform(sketch.highway, bends.begin(), point_of);
  scenario.roads = tiles_through(bends);
  for (const Point at : scenario.roads) {
    Terrain& terrain = tiles[at].terrain;
    if (terrain == Terrain::slope) terrain = Terrain::ramp;
    if (terrain == Terrain::rock) terrain = Terrain::open;
  }
  scenario.land.tiles = std::move(tiles);
  scenario.land.entry = scenario.roads.front();
  scenario.land.exit = scenario.roads.back();
}

std::vector<std::string> picture_of(const Scenario& scenario) {
  constexpr std::string_view by_terrain = ".;*^~/=";
  const Grid<Tile>& tiles = scenario.land.tiles;
  std::vector<std::string> rows(tiles.height);
  for (const Point at : tiles.bounds()) {
    const bool fertile = tiles[at].meadow && tiles[at].terrain == Terrain::open;
    rows[at.y] += fertile ? ',' : by_terrain[static_cast<std::size_t>(tiles[at].terrain)];
  }
  for (const Point at : scenario.roads) rows[at.y][at.x] = '=';
  return rows;
}

}  // namespace limes::city
