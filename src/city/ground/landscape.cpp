#include "city/ground/landscape.hpp"

#include "base/noise.hpp"
#include "city/commands/siting.hpp"

namespace limes::city {
namespace {

/// Each feature has noise of its own.
enum Feature { coast, meander, shore, woods, crags, fields, scatter, choices };

constexpr std::array<Point, 4> diagonals{{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

/// In thirds of the heart's radius.
constexpr std::array<Point, 12> outfields{{{5, 5},
                                           {-5, 5},
                                           {5, -5},
                                           {-5, -5},
                                           {6, 2},
                                           {6, -2},
                                           {-6, 2},
                                           {-6, -2},
                                           {2, 6},
                                           {-2, 6},
                                           {2, -6},
                                           {-2, -6}}};

constexpr int widest_heart = 14;

// G-GROUND-2: the tiles that 8,000 people need, to live on and to be fed from.
constexpr int least_room = 3600;
constexpr int least_soil = 700;

constexpr int ebb_step = 80;
constexpr int most_ebb = 320;

/// Paints the ground in layers: sea, river, rock, woods and meadow, then what every town must have.
class Painter {
 public:
  explicit Painter(const Landscape& landscape)
      : wish_(landscape),
        side_(landscape.side),
        middle_{side_ / 2, side_ / 2},
        heart_(std::min(widest_heart, side_ / 5)),
        random_(derive_seed(landscape.seed, choices)),
        tiles_(side_, side_) {
    wish_.toward({0, 0}).sea = 0;
  }

  Grid<Tile> paint() {
    const std::optional<Point> river = river_side();
    // The sea draws back from a ground that it leaves too small.
    do {
      for (const Point at : tiles_.bounds()) {
        const int from_river = river ? distance_from_river(at, *river) : side_ * 10;
        tiles_[at] = tile_at(at, from_river);
      }
      chart_mainland();
      ebb_ += ebb_step;
    } while (ebb_ <= most_ebb && mainland_in(buildable()) < in_proportion(least_room));

    // The first fields and the lake lie on the diagonals, clear of the road.
    std::vector<Point> quarters(diagonals.begin(), diagonals.end());
    random_.shuffle(quarters);
    std::ranges::stable_sort(quarters, std::greater<>{},
                             [&](Point way) { return mainland_round(out_along(way)); });
    sow(out_along(quarters[0]));
    sow(out_along(quarters[1]));
    sow_outfields(quarters[0] + quarters[1]);
    if (!river) dig_lake(middle_ + quarters[2] * heart_);
    return tiles_;
  }

 private:
  /// About −300 to 300.
  int noise(Feature feature, int wavelength, Point at) const {
    return Noise{derive_seed(wish_.seed, feature), wavelength}.at(at) - Noise::most / 2;
  }

  /// One share of the scenery, blended between the centre and the sides.
  int share(int Scenery::*part, Point at) const {
    const Point offset = at - middle_;
    const Point way{sign(offset.x), sign(offset.y)};
    const int half = side_ / 2;
    const auto blend = [&](int near, int far, int along) {
      return near + (far - near) * magnitude(along) / half;
    };
    const auto of = [&](Point toward) { return std::clamp(wish_.toward(toward).*part, 0, 100); };
    return blend(blend(of({0, 0}), of({way.x, 0}), offset.x),
                 blend(of({0, way.y}), of(way), offset.x), offset.y);
  }

  /// In tenths of a tile, and near enough to a circle's.
  static int tenths_between(Point a, Point b) {
    const int across = magnitude(a.x - b.x);
    const int down = magnitude(a.y - b.y);
    return std::max({10 * across, 10 * down, 7 * (across + down), 9 * across + 4 * down,
                     4 * across + 9 * down});
  }

  /// Rivers on several sides are taken for one, which runs between them.
  std::optional<Point> river_side() {
    std::optional<Point> first;
    Point sum;
    for (const Point way : eight_steps) {
      if (!wish_.toward(way).river) continue;
      first = first.value_or(way);
      sum = sum + way;
    }
    if (sum != Point{}) return Point{sign(sum.x), sign(sum.y)};
    if (!first && wish_.toward({0, 0}).river) return eight_steps[random_.below(8)];
    return first;
  }

  /// In tenths of a tile.
  int distance_from_river(Point at, Point way) const {
    const Point offset = at - middle_;
    const int unit = way.x != 0 && way.y != 0 ? 7 : 10;
    const int outward = (offset.x * way.x + offset.y * way.y) * unit;
    const int along = (offset.x * way.y - offset.y * way.x) * unit;
    const int bend = Noise{derive_seed(wish_.seed, meander), 260, 2}.at({along + side_ * 10, 0});
    return magnitude(outward - (heart_ + 3) * 10 - bend * heart_ / 100);
  }

  Tile tile_at(Point at, int from_river) {
    // Nothing wild stands in the heart of the town, and it thins out toward there.
    const int tameness = std::max(0, (heart_ + 8) * 10 - tenths_between(at, middle_));
    const int sea = share(&Scenery::sea, at) * 10 + noise(coast, 22, at) / 2 - tameness * 8 - ebb_;
    if (sea > 620 || from_river < 19 + noise(shore, 12, at) / 40) return {Terrain::water};

    const int openness = tiles_.bounds().grown_by(-wish_.margin).contains(at) ? 0 : 130;
    const int rock = noise(crags, 11, at) + share(&Scenery::rock, at) * 3 - tameness * 4 - openness;
    if (rock > 370) return {Terrain::rock};

    const int trees = share(&Scenery::trees, at);
    const int wood = noise(woods, 15, at) + trees * 3 - tameness * 2 - openness;
    const int luck = random_.below(1000);
    if (wood + luck / 6 > 320) return {Terrain::trees};

    const int silt = std::max(0, 70 - from_river) * 3;
    const int soil = noise(fields, 17, at) + share(&Scenery::soil, at) * 2 + silt - tameness * 2;
    if (soil > 300 && sea < 540) return {.meadow = true};
    if (tameness < 140 && luck < 4 + trees / 5) return {Terrain::trees};
    return {luck > 985 || (luck > 850 && wood > 110) ? Terrain::scrub : Terrain::open};
  }

  Point out_along(Point diagonal) const { return middle_ + diagonal * (heart_ + 1); }
  Rect buildable() const { return tiles_.bounds().grown_by(-wish_.margin); }

  /// An area on a campaign's ground, as it would be on a smaller one.
  int in_proportion(int tiles) const {
    return scaled(tiles, heart_ * heart_, widest_heart * widest_heart);
  }

  /// All that can be built on, and reached from the middle with no bridge.
  void chart_mainland() {
    mainland_ = {side_, side_};
    for (std::vector<Point> front{middle_}; !front.empty();) {
      const Point at = front.back();
      front.pop_back();
      if (!buildable().contains(at) || mainland_[at] != 0 ||
          !can_bear_buildings(tiles_[at].terrain)) {
        continue;
      }
      mainland_[at] = 1;
      for (const Point step : four_steps) front.push_back(at + step);
    }
  }

  int mainland_in(Rect area) const {
    int tiles = 0;
    for (const Point at : area.clipped_to(tiles_.bounds())) tiles += mainland_[at];
    return tiles;
  }

  int mainland_round(Point centre) const {
    return mainland_in(Rect::cell(centre).grown_by(heart_ / 2));
  }

  /// More fields further out, most on one side, until there is soil to feed the largest town.
  void sow_outfields(Point side) {
    auto sites = outfields;
    for (Point& site : sites) site = middle_ + Point{site.x * heart_ / 3, site.y * heart_ / 3};
    std::ranges::stable_sort(sites, std::greater<>{}, [&](Point site) {
      const Point way = site - middle_;
      return mainland_round(site) + way.x * side.x + way.y * side.y;
    });
    for (const Point site : sites) {
      int soil = 0;
      for (const Point at : Rect::cell(middle_).grown_by(2 * heart_ + 4).clipped_to(buildable())) {
        soil += tiles_[at].meadow ? mainland_[at] : 0;
      }
      if (soil >= in_proportion(least_soil)) return;
      sow(site);
    }
  }

  /// The tiles of a ragged disc.
  std::vector<Point> blot(Point centre, int radius) const {
    std::vector<Point> tiles;
    for (const Point at : Rect::cell(centre).grown_by(radius * 2).clipped_to(tiles_.bounds())) {
      const int reach = radius * 10 + noise(scatter, 9, at) * radius / 70;
      if (tenths_between(at, centre) <= reach) tiles.push_back(at);
    }
    return tiles;
  }

  void sow(Point centre) {
    for (const Point at : blot(centre, heart_ / 2)) {
      if (tiles_[at].terrain != Terrain::water) tiles_[at] = {.meadow = true};
    }
  }

  void dig_lake(Point centre) {
    for (const Point at : blot(centre, heart_ / 3)) tiles_[at] = {Terrain::water};
  }

  Landscape wish_;
  int side_;
  Point middle_;
  int heart_;  ///< The radius of the open ground in the middle.
  Random random_;
  Grid<Tile> tiles_;
  Grid<std::uint8_t> mainland_;
  int ebb_ = 0;
};

/// From the keep's door a straight road runs to the edge, on whichever side crosses least water.
std::vector<Point> plan_highway(const Grid<Tile>& tiles, Rect keep) {
  const Point door = doorstep_of(keep);
  const Point square = door + Point{0, 2};
  const auto onward = [&](std::vector<Point> road, Point step) {
    while (tiles.contains(road.back() + step)) road.push_back(road.back() + step);
    return road;
  };
  const std::vector<Point> approach{door, door + Point{0, 1}, square};
  std::vector<Point> round_the_keep = approach;
  while (round_the_keep.back().x < keep.right() + 2) {
    round_the_keep.push_back(round_the_keep.back() + Point{1, 0});
  }
  const std::vector<std::vector<Point>> roads{onward(approach, {0, 1}), onward(approach, {1, 0}),
                                              onward(approach, {-1, 0}),
                                              onward(round_the_keep, {0, -1})};
  return *std::ranges::min_element(roads, {}, [&](const std::vector<Point>& road) {
    return std::ranges::count_if(road,
                                 [&](Point at) { return tiles[at].terrain == Terrain::water; });
  });
}

/// One in each quarter of the map that has water: the most open, and of those the most central.
std::vector<FishingGround> find_shoals(const Grid<Tile>& tiles) {
  const auto worth = [&](Point at) {
    int water = 0;
    for (const Point near : Rect::cell(at).grown_by(2).clipped_to(tiles.bounds())) {
      water += tiles[near].terrain == Terrain::water ? 1 : 0;
    }
    return std::pair{water, -steps_between(at, tiles.bounds().centre())};
  };
  const int half = tiles.width / 2;
  std::vector<FishingGround> shoals;
  for (const Point quarter : Rect{0, 0, 2, 2}) {
    std::optional<Point> best;
    for (const Point at : Rect{quarter.x * half, quarter.y * half, half, half}) {
      if (tiles[at].terrain == Terrain::water && (!best || worth(at) > worth(*best))) best = at;
    }
    if (best) shoals.push_back({*best});
  }
  return shoals;
}

}  // namespace

Landscape random_landscape(Seed seed, int side) {
  Random random(seed);
  Landscape landscape{.seed = seed, .side = side};
  for (Scenery& scenery : landscape.scenery) {
    scenery.soil = random.between(30, 80);
    scenery.trees = random.between(10, 60);
    scenery.rock = random.chance(1, 4) ? random.between(40, 90) : 0;
  }
  const Point coast = eight_steps[random.below(8)];
  if (random.chance(1, 2)) {
    for (const Point way : eight_steps) {
      if (way.x * coast.x + way.y * coast.y > 0) landscape.toward(way).sea = 100;
    }
  }
  const Point river = eight_steps[random.below(8)];
  landscape.toward(river).river = random.chance(3, 4);
  return landscape;
}

Scenario make_scenario(const Rules& rules, const Landscape& landscape) {
  assert(landscape.side >= shortest_generated_side && landscape.side <= longest_side);
  Scenario scenario{.land = {Painter(landscape).paint()},
                    .climate = landscape.climate,
                    .start_year = rules.start.year,
                    .funds = rules.start.funds,
                    .rescue = rules.start.rescue,
                    .seed = landscape.seed,
                    .margin = landscape.margin};
  Grid<Tile>& tiles = scenario.land.tiles;

  const BuildingType& type = rules.buildings[rules.type_of(Form::keep)];
  const Rect keep{landscape.side / 2 - type.width / 2, landscape.side / 2 - type.height / 2,
                  type.width, type.height};
  for (const Point at : keep.grown_by(2)) tiles[at] = {};
  if (landscape.keep) scenario.keep = keep.corner();

  scenario.roads = plan_highway(tiles, keep);
  for (const Point on_road : scenario.roads) {
    for (const Point at : Rect::cell(on_road).grown_by(1).clipped_to(tiles.bounds())) {
      if (tiles[at].terrain != Terrain::water) tiles[at].terrain = Terrain::open;
    }
  }
  scenario.region.fishing_grounds = find_shoals(tiles);
  scenario.land.entry = scenario.roads.back();
  scenario.land.exit = scenario.roads.back();
  return scenario;
}

}  // namespace limes::city
