#include "empire/ai/council.hpp"

namespace limes::empire::ai {
namespace {

std::vector<SeenCity> rival_cities_in(const View& view) {
  std::vector<SeenCity> cities = view.known_cities();
  std::erase_if(cities, [&](const SeenCity& city) {
    return city.owner == view.player() || !view.is_alive(city.owner);
  });
  return cities;
}

}  // namespace

Role role_of(const UnitType& type) {
  if (type.sails) return Role::ship;
  if (type.founds_cities) return Role::settler;
  if (type.works) return Role::worker;
  if (type.engine) return Role::engine;
  if (!type.is_soldier()) return Role::scout;
  return type.attack > type.defence || type.moves > 1 ? Role::attacker : Role::defender;
}

std::vector<Point> threats_to(const View& view) {
  std::vector<Point> places;
  for (const Unit* unit : view.visible_rivals()) {
    if (!view.me().at_war_with(unit->owner) || view.sees_city(unit->at)) continue;
    if (view.rules().units[unit->type].is_soldier() && !view.tile(unit->at).camp) {
      places.push_back(unit->at);
    }
  }
  return places;
}

bool is_near(const View& view, const std::vector<Point>& places, Point at, int steps) {
  return std::ranges::any_of(places,
                             [&](Point place) { return view.shape().steps(place, at) <= steps; });
}

Council::Council(const View& seen, const Submit& submit)
    : view(seen),
      rules(seen.rules()),
      atlas(seen),
      ambition(ambition_of(seen)),
      rival_cities(rival_cities_in(seen)),
      threats(threats_to(seen)),
      submit_(submit) {
  for (const UnitId id : view.my_units()) roster_.emplace_back(id, role(*view.unit(id)));
}

bool Council::order(const Command& command) const {
  return view.my_turn() && submit_(command);
}

bool Council::send(const Stack& stack, Point to) {
  if (stack.at == to) return true;
  if (atlas.joined(stack.at, to)) return order(Move{stack.units, to});
  bookings.push_back({stack, to});
  return true;
}

std::vector<UnitId> Council::units(Role wanted) const {
  std::vector<UnitId> found;
  for (const auto& [id, its_role] : roster_) {
    if (its_role == wanted && view.unit(id) != nullptr) found.push_back(id);
  }
  return found;
}

std::vector<UnitId> Council::idle_units(Role wanted) const {
  std::vector<UnitId> found = units(wanted);
  std::erase_if(found, [&](UnitId id) {
    const Unit& unit = *view.unit(id);
    return unit.moves == 0 || (unit.activity != Activity::idle && !unit.carrier);
  });
  return found;
}

std::vector<Stack> Council::stacks_of(const std::vector<UnitId>& ids) const {
  std::vector<Stack> stacks;
  for (const UnitId id : ids) {
    const Point at = view.unit(id)->at;
    auto stack = std::ranges::find(stacks, at, &Stack::at);
    if (stack == stacks.end()) stack = stacks.insert(stack, {at, {}});
    stack->units.push_back(id);
  }
  return stacks;
}

std::optional<Point> Council::nearest_city(Point from) const {
  const IdSet<City>& cities = view.me().cities;
  const auto nearest = std::ranges::min_element(
      cities, {}, [&](CityId id) { return view.shape().steps(from, view.city(id)->at); });
  if (nearest == cities.end()) return std::nullopt;
  return view.city(*nearest)->at;
}

bool Council::can_build_ships() const {
  return std::ranges::any_of(rules.units, [&](const UnitType& type) {
    return type.capacity > 0 && view.me().knows(type.tech) &&
           type.is_open_to(view.me().civilization);
  });
}

bool Council::at_war() const {
  return std::ranges::any_of(view.contacts(),
                             [&](PlayerId other) { return view.me().at_war_with(other); });
}

}  // namespace limes::empire::ai
