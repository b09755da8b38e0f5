#include "city/layout/paths.hpp"

namespace limes::city {
namespace {

/// The fewest orthogonal steps from a tile to a block.
int steps_to(Rect area, Point at) {
  return std::max({0, area.x - at.x, at.x - area.right() + 1}) +
         std::max({0, area.y - at.y, at.y - area.bottom() + 1});
}

/// A*. Each step leaves the estimate of the whole way as it is or adds 1 or 2 to it, so three
/// stacks, taken in turn, do for a priority queue.
template <class CanEnter>
std::optional<Path> aimed_path(Scratch& scratch, Rect bounds, Point from, Destination to,
                               CanEnter can_enter) {
  const auto index_of = [&](Point at) { return at.y * bounds.width + at.x; };
  const std::uint32_t stamp = begin_search(scratch, bounds);
  auto& fronts = scratch.fronts;
  for (auto& front : fronts) front.clear();
  fronts[0].push_back({from});

  for (std::size_t detour = 0; !(fronts[0].empty() && fronts[1].empty() && fronts[2].empty());) {
    std::vector<Scratch::Step>& front = fronts[detour];
    if (front.empty()) {
      detour = (detour + 1) % fronts.size();
      continue;
    }
    const auto [at, came_by] = front.back();
    front.pop_back();
    if (std::exchange(scratch.seen[index_of(at)], stamp) == stamp) continue;
    scratch.came_by[index_of(at)] = came_by;
    const int left = steps_to(to.area, at);
    if (left <= (to.beside ? 1 : 0)) return path_found(scratch, bounds, from, at);
    for (const Heading heading : headings) {
      const Point next = at + step_of(heading);
      if (!bounds.contains(next) || !can_enter(index_of(next))) continue;
      if (scratch.seen[index_of(next)] == stamp) continue;
      const int added = 1 + steps_to(to.area, next) - left;
      fronts[(detour + added) % fronts.size()].push_back({next, heading});
    }
  }
  return std::nullopt;
}

std::optional<Path> search_for(State& state, Footing least, Point from, Destination to) {
  Caches& caches = state.caches;
  if (least == Footing::afloat) {
    return aimed_path(caches.scratch, state.bounds(), from, to,
                      [&](int tile) { return caches.waters.cells[tile] != 0; });
  }
  return aimed_path(caches.scratch, state.bounds(), from, to,
                    [&](int tile) { return caches.footing.cells[tile] >= least; });
}

std::uint64_t key_of(Point from, Destination to) {
  std::uint64_t key = to.beside ? 1 : 0;
  for (const int part : {from.x, from.y, to.area.x, to.area.y, to.area.width, to.area.height}) {
    key = key * longest_side + static_cast<std::uint64_t>(part);
  }
  return key;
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

std::vector<Point> tiles_along(Point from, const Path& path) {
  std::vector<Point> tiles{from};
  for (const Heading heading : path) tiles.push_back(tiles.back() + step_of(heading));
  return tiles;
}

}  // namespace limes::city
