#include "empire/ai/atlas.hpp"

namespace limes::empire::ai {

bool Atlas::is_sea(Point at) const {
  return view_.explored(at) && !view_.terrain(at).is_land() && view_.is_safe_water(at);
}

void Atlas::trace(Point from) {
  const Region traced = count_of(open_);
  const bool land = is_land(from);
  bool open = false;
  std::vector<Point> edge{from};
  regions_[from] = traced;
  while (!edge.empty()) {
    const Point at = edge.back();
    edge.pop_back();
    for (const Point next : view_.shape().neighbours(at)) {
      if (regions_[next]) continue;
      open |= !view_.explored(next);
      if (land ? !is_land(next) : !is_sea(next)) continue;
      regions_[next] = traced;
      edge.push_back(next);
    }
  }
  open_.push_back(open);
}

std::optional<Region> Atlas::region(Point at) {
  if (!regions_[at] && (is_land(at) || is_sea(at))) trace(at);
  return regions_[at];
}

bool Atlas::joined(Point a, Point b) {
  return a == b || (region(a) && regions_[a] == regions_[b]);
}

std::vector<Region> Atlas::seas_at(Point at) {
  std::vector<Region> seas;
  for (const Point next : view_.shape().neighbours(at)) {
    if (!is_sea(next)) continue;
    const Region sea = *region(next);
    if (std::ranges::count(seas, sea) == 0) seas.push_back(sea);
  }
  return seas;
}

std::optional<Atlas::Beach> Atlas::beach(Region sea, Point goal) {
  constexpr int furthest_inland = 5;
  for (const Point shore : view_.shape().within(goal, furthest_inland)) {
    if (!joined(goal, shore) || view_.rival_at(shore)) continue;
    for (const Point berth : view_.shape().neighbours(shore)) {
      if (is_sea(berth) && region(berth) == sea && !view_.rival_at(berth)) {
        return Beach{berth, shore};
      }
    }
  }
  return std::nullopt;
}

std::optional<Atlas::Crossing> Atlas::crossing(Point from, Point goal) {
  std::vector<Point> ports;
  for (const CityId id : view_.me().cities) {
    if (joined(from, view_.city(id)->at)) ports.push_back(view_.city(id)->at);
  }
  std::ranges::stable_sort(ports, {}, [&](Point port) { return view_.shape().steps(port, goal); });

  std::vector<Region> tried;
  for (const Point port : ports) {
    for (const Region sea : seas_at(port)) {
      if (std::ranges::count(tried, sea) > 0) continue;
      if (const std::optional<Beach> landing = beach(sea, goal)) {
        return Crossing{port, sea, *landing};
      }
      tried.push_back(sea);
    }
  }
  return std::nullopt;
}

}  // namespace limes::empire::ai
