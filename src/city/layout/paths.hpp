#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// The shortest orthogonal path over tiles that `can_enter` allows to one that `is_goal`.
template <class CanEnter, class IsGoal>
std::optional<Path> shortest_path(Scratch& scratch, Rect bounds, Point from, CanEnter can_enter,
                                  IsGoal is_goal) {
  const auto index_of = [&](Point at) { return at.y * bounds.width + at.x; };
  scratch.seen.resize(bounds.width * bounds.height);
  scratch.came_by.resize(scratch.seen.size());
  const std::uint32_t stamp = ++scratch.stamp;
  scratch.seen[index_of(from)] = stamp;
  scratch.queue.assign(1, from);

  for (std::size_t head = 0; head < scratch.queue.size(); ++head) {
    Point at = scratch.queue[head];
    if (is_goal(at)) {
      Path path;
      for (; at != from; at = at - step_of(path.back())) {
        path.push_back(scratch.came_by[index_of(at)]);
      }
      std::ranges::reverse(path);
      return path;
    }
    for (const Heading heading : headings) {
      const Point next = at + step_of(heading);
      if (!bounds.contains(next) || scratch.seen[index_of(next)] == stamp) continue;
      scratch.seen[index_of(next)] = stamp;
      scratch.came_by[index_of(next)] = heading;
      if (can_enter(next)) scratch.queue.push_back(next);
    }
  }
  return std::nullopt;
}

/// A tile to stand on, or a block to stand alongside.
struct Destination {
  Rect area;
  bool beside = false;

  static Destination tile(Point at) { return {Rect::cell(at), false}; }
  static Destination side_of(Rect block) { return {block, true}; }
};

struct Trip {
  Path path;
  Footing footing = Footing::road;
};

/// Each answer is remembered until the footing changes somewhere.
std::optional<Trip> find_trip(State& state, Footing least, Point from, Destination to);

/// Over open ground only if there is no other way (C-WALK-1).
std::optional<Trip> find_any_trip(State& state, Point from, Destination to);

/// The start, and every tile after it.
std::vector<Point> tiles_along(Point from, const Path& path);

}  // namespace limes::city
