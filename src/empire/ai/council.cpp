#include "empire/ai/council.hpp"

namespace limes::empire::ai {

Role role_of(const UnitType& type) {
  if (type.founds_cities) return Role::settler;
  if (type.works) return Role::worker;
  if (type.engine) return Role::engine;
  if (!type.is_soldier()) return Role::scout;
  return type.attack > type.defence || type.moves > 1 ? Role::attacker : Role::defender;
}

bool Council::order(const Command& command) const {
  return view.my_turn() && submit_(command);
}

std::vector<UnitId> Council::units(Role wanted) const {
  std::vector<UnitId> found = view.my_units();
  std::erase_if(found, [&](UnitId id) { return role(*view.unit(id)) != wanted; });
  return found;
}

std::vector<UnitId> Council::idle_units(Role wanted) const {
  std::vector<UnitId> found = units(wanted);
  std::erase_if(found, [&](UnitId id) { return !view.unit(id)->needs_orders(); });
  return found;
}

std::optional<Point> Council::nearest_city(Point from) const {
  std::optional<Point> nearest;
  for (const CityId id : view.me().cities) {
    const Point at = view.city(id)->at;
    if (!nearest || view.shape().steps(from, at) < view.shape().steps(from, *nearest)) nearest = at;
  }
  return nearest;
}

std::vector<Point> Council::threats() const {
  std::vector<Point> places;
  if (!at_war()) return places;
  for (const Unit* unit : view.visible_rivals()) {
    const bool roams = unit->activity != Activity::fortified && rules.units[unit->type].attack > 0;
    if (roams && view.me().at_war_with(unit->owner)) places.push_back(unit->at);
  }
  return places;
}

bool Council::is_near(const std::vector<Point>& places, Point at, int steps) const {
  return std::ranges::any_of(places,
                             [&](Point place) { return view.shape().steps(place, at) <= steps; });
}

bool Council::at_war() const {
  for (const PlayerId other : view.me().stances.ids()) {
    if (view.me().at_war_with(other) && view.is_alive(other) && !view.is_barbarian(other))
      return true;
  }
  return false;
}

}  // namespace limes::empire::ai
