#pragma once

#include <functional>

#include "city/governor/round.hpp"

/// How far things are by road, and where a new road or aqueduct would best run.
namespace limes::city {

struct Milepost {
  Point at;
  int steps = 0;
};

/// The tiles that a patrol from any of these could walk to within so many steps, nearest first.
std::vector<Milepost> roads_from(const Rules& rules, State& state, const std::vector<Point>& starts,
                                 int most_steps);

/// The road tiles before the houses; or, in a town that has none, those round its centre.
std::vector<Point> home_streets(Round& round);

/// 1 for each road tile within so many steps of any of these.
Grid<std::uint8_t> roads_near(Round& round, const std::vector<Point>& starts, int most_steps);

/// The cheapest lines from some tiles to all others, with few bends.
class Lines {
 public:
  static constexpr int barred = -1;

  struct End {
    int cost = barred;
    int steps = 0;
    std::optional<Heading> came_by;  ///< None where a line starts.
  };

  explicit Lines(Rect bounds) : ends_(bounds.width, bounds.height) {}

  void start_at(Point at, int cost, int steps = 0);

  /// `cost_of` gives what it costs to enter a tile, or `barred`.
  void spread(int most_steps, const std::function<int(Point)>& cost_of);

  bool reaches(Point at) const { return ends_.contains(at) && ends_[at].cost != barred; }
  int cost_to(Point at) const { return ends_[at].cost; }

  /// Round all that they reach.
  Rect extent() const { return extent_; }

  /// From its start.
  std::vector<Point> line_to(Point at) const;

 private:
  Grid<End> ends_;
  std::vector<Point> starts_;
  Rect extent_;
};

/// The lanes that could be built from the town's roads, as far as workers will walk.
Lines possible_lanes(Round& round);

/// The cheapest tile along a side of the block that a lane reaches.
std::optional<Point> lane_end_beside(const Lines& lanes, Rect block);

/// At most what `pave` would cost.
int cost_of_paving(const Round& round, const std::vector<Point>& line);

/// It breaks through the governor's own wall, which he then gives a gate.
bool pave(Round& round, const std::vector<Point>& line);

}  // namespace limes::city
