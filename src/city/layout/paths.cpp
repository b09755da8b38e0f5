#include "city/layout/paths.hpp"

namespace limes::city {
namespace {

/// What a step adds to the estimate of the whole way, from a place on its axis and the goal's span.
int detour_of(int place, int step, int first, int last) {
  if (step < 0 ? place > last : place < first) return 0;
  return (step < 0 ? place > first : place < last) ? 1 : 2;
}

/// A*. Each step leaves the estimate of the whole way as it is or adds 1 or 2 to it, so three
/// stacks, taken in turn, do for a priority queue.
template <class Cell>
std::optional<Path> aimed_path(Scratch& scratch, const Grid<Cell>& map, Cell least, Point from,
                               Destination to) {
  const std::uint32_t stamp = begin_search(scratch, map.bounds());
  const Point first = to.area.corner();
  const Point last{to.area.right() - 1, to.area.bottom() - 1};
  const Rect near_goal = to.area.grown_by(1);
  std::uint32_t* const seen = scratch.seen.data();
  const Cell* const cells = map.cells.data();
  auto& fronts = scratch.fronts;
  for (auto& front : fronts) front.clear();
  fronts[0].push_back({from});

  while (!fronts[0].empty() || !fronts[1].empty() || !fronts[2].empty()) {
    while (!fronts[0].empty()) {
      const Scratch::Step here = fronts[0].back();
      fronts[0].pop_back();
      const Point at = here.at;
      const int index = at.y * map.width + at.x;
      if (std::exchange(seen[index], stamp) == stamp) continue;
      scratch.came_by[index] = here.came_by;
      if (near_goal.contains(at) && steps_along(to.area, Rect::cell(at)) <= (to.beside ? 1 : 0)) {
        return path_found(scratch, map.bounds(), from, at);
      }
      for_each_side(map, at, [&](Heading heading, Point next, int tile) {
        if (cells[tile] < least || seen[tile] == stamp) return;
        const Point step = step_of(heading);
        const int detour = step.x == 0 ? detour_of(at.y, step.y, first.y, last.y)
                                       : detour_of(at.x, step.x, first.x, last.x);
        fronts[detour].push_back({next, heading});
      });
    }
    fronts[0].swap(fronts[1]);
    fronts[1].swap(fronts[2]);
  }
  return std::nullopt;
}

std::optional<Path> search_for(State& state, Footing least, Point from, Destination to) {
  Caches& caches = state.caches;
  if (least == Footing::afloat) {
    return aimed_path(caches.scratch, caches.waters, std::uint16_t{1}, from, to);
  }
  return aimed_path(caches.scratch, caches.footing, least, from, to);
}

std::uint64_t key_of(Point from, Destination to) {
  std::uint64_t key = to.beside ? 1 : 0;
  for (const int part : {from.x, from.y, to.area.x, to.area.y, to.area.width, to.area.height}) {
    key = key * longest_side + static_cast<std::uint64_t>(part);
  }
  return key;
}

/// The start and the goal of a key.
std::pair<Rect, Rect> ends_of(std::uint64_t key) {
  const auto part = [&](unsigned place) {
    return static_cast<int>((key >> (8U * place)) % longest_side);
  };
  static_assert(longest_side == 1U << 8U);
  return {Rect::cell({part(5), part(4)}), Rect{part(3), part(2), part(1), part(0)}};
}

}  // namespace

std::uint32_t begin_search(Scratch& scratch, Rect bounds) {
  scratch.seen.resize(bounds.width * bounds.height);
  scratch.came_by.resize(scratch.seen.size());
  return ++scratch.stamp;
}

Path path_found(const Scratch& scratch, Rect bounds, Point from, Point to) {
  Path path;
  for (Point at = to; at != from; at = at - step_of(path.back())) {
    path.push_back(scratch.came_by[at.y * bounds.width + at.x]);
  }
  std::ranges::reverse(path);
  return path;
}

std::optional<Trip> find_trip(State& state, Footing least, Point from, Destination to) {
  constexpr std::size_t most_remembered = 4096;
  KnownPaths& paths = state.caches.paths_on(least);
  if (paths.size() >= most_remembered) paths.clear();
  const auto [known, is_new] = paths.try_emplace(key_of(from, to));
  if (is_new) known->second = search_for(state, least, from, to);
  if (!known->second) return std::nullopt;
  return Trip{*known->second, least};
}

std::optional<Trip> find_any_trip(State& state, Point from, Destination to) {
  if (auto paved = find_trip(state, Footing::garden, from, to)) return paved;
  return find_trip(state, Footing::open, from, to);
}

void forget_paths_through(KnownPaths& paths, Rect changed) {
  // A search looks at the sides of each tile by which the way could be as short as it proves.
  constexpr int margin = 3;
  std::erase_if(paths, [&](const auto& known) {
    const auto [from, to] = ends_of(known.first);
    return !known.second || steps_along(from, changed) + steps_along(changed, to) <=
                                count_of(*known.second) + margin;
  });
}

std::vector<Point> tiles_along(Point from, const Path& path) {
  std::vector<Point> tiles{from};
  for (const Heading heading : path) tiles.push_back(tiles.back() + step_of(heading));
  return tiles;
}

std::vector<Point> tiles_through(const std::vector<Point>& bends) {
  std::vector<Point> tiles{bends.front()};
  for (const Point bend : bends) {
    while (tiles.back() != bend) {
      const Point left = bend - tiles.back();
      tiles.push_back(tiles.back() + Point{sign(left.x), sign(left.y)});
    }
  }
  return tiles;
}

}  // namespace limes::city
