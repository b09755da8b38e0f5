#include "city/layout/paths.hpp"

#include "city/layout/doors.hpp"

namespace limes::city {

std::optional<Trip> find_trip(State& state, Footing least, Point from, Destination to) {
  constexpr std::size_t most_remembered = 4096;
  Caches& caches = state.caches;
  if (caches.known_paths.size() >= most_remembered) caches.known_paths.clear();

  const int manner = static_cast<int>(least) * 2 + (to.beside ? 1 : 0);
  const auto [known, is_new] = caches.known_paths.try_emplace(
      {from.x, from.y, to.area.x, to.area.y, to.area.width, to.area.height, manner});
  if (is_new) {
    const auto can_enter = [&](Point at) { return caches.footing[at] >= least; };
    const auto is_goal = [&](Point at) {
      return to.beside ? alongside(to.area, at) : to.area.contains(at);
    };
    known->second = shortest_path(caches.scratch, state.bounds(), from, can_enter, is_goal);
  }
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
