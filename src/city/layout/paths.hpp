#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// Gives the stamp that marks a tile as seen by this search.
std::uint32_t begin_search(Scratch& scratch, Rect bounds);

/// The way by which a search came to a tile.
Path path_found(const Scratch& scratch, Rect bounds, Point from, Point to);

/// The shortest orthogonal path over tiles that `can_enter` allows to one that `is_goal`.
template <class CanEnter, class IsGoal>
std::optional<Path> shortest_path(Scratch& scratch, Rect bounds, Point from, CanEnter can_enter,
                                  IsGoal is_goal) {
  const auto index_of = [&](Point at) { return at.y * bounds.width + at.x; };
  const std::uint32_t stamp = begin_search(scratch, bounds);
  scratch.seen[index_of(from)] = stamp;
  scratch.queue.assign(1, from);

  for (std::size_t head = 0; head < scratch.queue.size(); ++head) {
    const Point at = scratch.queue[head];
    if (is_goal(at)) return path_found(scratch, bounds, from, at);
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

/// Each answer is remembered until that footing changes somewhere.
std::optional<Trip> find_trip(State& state, Footing least, Point from, Destination to);

/// Over open ground only if there is no other way (C-WALK-1).
std::optional<Trip> find_any_trip(State& state, Point from, Destination to);

/// The start, and every tile after it.
std::vector<Point> tiles_along(Point from, const Path& path);

}  // namespace limes::city
