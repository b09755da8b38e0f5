#include "empire/world/stages.hpp"
#include "empire/world/survey.hpp"

// The world is cut into plates, each the tiles nearest to one point. Masses of land grow plate by
// plate, and the plates left over sink. Noise bends the plates' edges and frays the shores.
namespace limes::empire {
namespace {

// Lengths are in sixteenths of a screen step, and a height is the length of the way to the shore.
constexpr int fine = 16;
constexpr int plateau = 7 * fine;
constexpr int sea_bed = -4 * fine;
constexpr int half_strait = 7 * fine / 4;
constexpr int drowned = -1000 * fine;

constexpr int sunken = -1;

struct Plate {
  Point centre;
  int mass = sunken;
};

/// Within 4% of the straight line.
int span(Point from, Point to) {
  const int across = magnitude(to.x - from.x);
  const int down = magnitude(to.y - from.y);
  return (123 * std::max(across, down) + 51 * std::min(across, down)) / 128;
}

/// The span from a place to the nearest of the plates that pass a test.
template <class Test>
int span_to_nearest(const std::vector<Plate>& plates, Point at, Test test) {
  int least = -drowned;
  for (const Plate& plate : plates) {
    if (test(plate)) least = std::min(least, span(at, plate.centre));
  }
  return least;
}

/// Each is the loneliest of a few places drawn, so that plates are alike in size but not in rows.
std::vector<Plate> scatter_plates(int side, int count, Random& random) {
  constexpr int draws = 6;
  const int margin = side * fine / 10;
  std::vector<Plate> plates;
  while (count_of(plates) < count) {
    std::vector<Point> places(draws);
    for (Point& place : places) {
      place.x = random.between(margin, side * fine - margin);
      place.y = random.between(margin, side * fine - margin);
    }
    plates.push_back({std::ranges::max(places, {}, [&](Point at) {
      return span_to_nearest(plates, at, [](const Plate&) { return true; });
    })});
  }
  return plates;
}

/// Raises the sunken plate that scores highest, as part of a mass.
template <class Score>
void raise_plate(std::vector<Plate>& plates, int mass, Score score) {
  Plate* best = nullptr;
  int best_score = INT32_MIN;
  for (Plate& plate : plates) {
    const int scored = plate.mass == sunken ? score(plate.centre) : INT32_MIN;
    if (scored <= best_score) continue;
    best = &plate;
    best_score = scored;
  }
  if (best != nullptr) best->mass = mass;
}

/// Masses begin far apart, or a lone one in the middle, and take turns to add a plate nearby.
void gather_masses(std::vector<Plate>& plates, int side, int masses, int raised, Random& random) {
  const Point middle{side * fine / 2, side * fine / 2};
  const auto is_raised = [](const Plate& plate) { return plate.mass != sunken; };
  for (int mass = 0; mass < masses; ++mass) {
    raise_plate(plates, mass, [&](Point at) {
      return masses == 1 ? -span(at, middle) : span_to_nearest(plates, at, is_raised);
    });
  }
  for (int turn = masses; turn < raised; ++turn) {
    const int mass = turn % masses;
    raise_plate(plates, mass, [&](Point at) {
      const int gap =
          span_to_nearest(plates, at, [&](const Plate& plate) { return plate.mass == mass; });
      const int pull = masses == 1 ? span(at, middle) / 4 : 0;
      return -(gap + pull) * random.between(10, 16);
    });
  }
}

/// Rises inland from a mass's edge. Where two masses meet there is always a strait.
int plate_height(const std::vector<Plate>& plates, Point at) {
  const Plate& nearest = *std::ranges::min_element(plates, {}, [&](const Plate& plate) {
    return plate.mass == sunken ? INT32_MAX : span(at, plate.centre);
  });
  const auto edge_toward = [&](auto test) {
    return (span_to_nearest(plates, at, test) - span(at, nearest.centre)) / 2;
  };
  const int to_other_land = edge_toward(
      [&](const Plate& plate) { return plate.mass != sunken && plate.mass != nearest.mass; });
  if (to_other_land < half_strait) return drowned;
  const int to_ocean = edge_toward([](const Plate& plate) { return plate.mass == sunken; });
  return std::clamp(std::min(to_ocean, 2 * (to_other_land - 2 * half_strait)), sea_bed, plateau);
}

/// Rises inland from a rounded rim, outside which the ocean covers the poles and the seam.
int rim_height(int side, Point at) {
  const int half = side * fine / 2;
  const int across = magnitude(at.x - half);
  const int down = magnitude(at.y - half);
  const int to_rim = half - std::max({across, down, 5 * (across + down) / 8});
  return 3 * (to_rim - side * fine / 18) / 2;
}

bool is_at_edge(int side, Point at) {
  return std::min({at.x, at.y, side - 1 - at.x, side - 1 - at.y}) < 2;
}

}  // namespace

World raise_land(const Rules& rules, const WorldSize& size, const Landform& form, Random& random) {
  const MapShape shape{size.side, size.side};
  const int tenths = random.between(form.least_masses, form.most_masses);
  const int masses = tenths == 0 ? 1 : std::max(2, divide_up(tenths * size.players, 10));
  std::vector<Plate> plates = scatter_plates(size.side, form.plates * size.players / 10, random);
  gather_masses(plates, size.side, masses, count_of(plates) * (100 - form.sunken_percent) / 100,
                random);

  const Noise bend_x = noise_for(shape, random, 16, 3);
  const Noise bend_y = noise_for(shape, random, 16, 3);
  const Noise bays = noise_for(shape, random, 12, 2);
  const Noise coves = noise_for(shape, random, 4, 1);
  const std::vector<Point> tiles = shape.all_tiles();
  const TileMap<int> height = percentiles(shape, tiles, [&](Point at) {
    const auto swing = [&](const Noise& noise, int reach) {
      return scaled(2 * noise.at(at) - Noise::most, reach * fine, Noise::most);
    };
    const Point bent = at * fine + Point{swing(bend_x, 9), swing(bend_y, 9)};
    if (is_at_edge(size.side, at)) return drowned;
    return std::min(plate_height(plates, bent), rim_height(size.side, bent)) + swing(bays, 9) +
           swing(coves, 3);
  });

  World world{shape, Packed<Tile>(shape.tile_count(), Tile{.terrain = rules.world.ocean})};
  for (const Point at : tiles) {
    if (height[at] >= 100 - form.land_percent) world[at].terrain = rules.world.fertile;
  }
  return world;
}

}  // namespace limes::empire
