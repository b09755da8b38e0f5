#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// Calls `visit` with the heading, place and index of each tile at this one's sides, on the map.
template <class Cell, class Visit>
void for_each_side(const Grid<Cell>& map, Point at, Visit visit) {
  const int width = map.width;
  const int tile = at.y * width + at.x;
#pragma GCC unroll 4
  for (const Heading heading : headings) {
    const Point step = step_of(heading);
    const Point next = at + step;
    const bool on_map = step.x == 0 ? next.y != (step.y < 0 ? -1 : map.height)
                                    : next.x != (step.x < 0 ? -1 : width);
    if (on_map) visit(heading, next, tile + step.y * width + step.x);
  }
}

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

/// The fewest orthogonal steps between two blocks, were nothing in the way.
constexpr int steps_along(Rect a, Rect b) {
  return std::max({0, a.x - b.right() + 1, b.x - a.right() + 1}) +
         std::max({0, a.y - b.bottom() + 1, b.y - a.bottom() + 1});
}

struct Trip {
  Path path;
  Footing footing = Footing::road;
};

/// Each answer is remembered until that footing changes near its way.
std::optional<Trip> find_trip(State& state, Footing least, Point from, Destination to);

/// Over open ground only if there is no other way (C-WALK-1).
std::optional<Trip> find_any_trip(State& state, Point from, Destination to);

/// Forgets the paths whose search may have looked at a tile of this block.
void forget_paths_through(KnownPaths& paths, Rect changed);

/// The start, and every tile after it.
std::vector<Point> tiles_along(Point from, const Path& path);

/// The same for a line with these ends and bends, each in a row or column with the one before.
std::vector<Point> tiles_through(const std::vector<Point>& bends);

}  // namespace limes::city
