#include "empire/ai/goals.hpp"
#include "empire/ai/war/war.hpp"

// An army gathers in our city nearest to the target, marches when it is large enough, and waits
// beside the walls until it is strong enough.
namespace limes::empire::ai {
namespace {

constexpr int army_to_march = 5;
constexpr int army_to_press_on = 3;
constexpr int sally_steps = 4;
constexpr int landing_steps = 6;

/// The attackers and engines that have no standing order, by tile.
std::vector<Stack> idle_stacks(const Council& council) {
  std::vector<UnitId> army = council.units(Role::attacker);
  std::ranges::copy(council.units(Role::engine), std::back_inserter(army));
  std::erase_if(army, [&](UnitId id) {
    return council.view.unit(id)->moves == 0 || !council.view.unit(id)->route.empty();
  });
  return council.stacks_of(army);
}

int fit_attackers(const Council& council, const Stack& stack) {
  return static_cast<int>(std::ranges::count_if(stack.units, [&](UnitId id) {
    const Unit& unit = *council.view.unit(id);
    return council.role(unit) == Role::attacker &&
           2 * unit.hit_points > council.rules.ranks[unit.rank].hit_points;
  }));
}

/// Wheels may have no way where feet have, and then the rest go without them.
void march(Council& council, Stack stack, Point to) {
  if (council.send(stack, to)) return;
  const auto is_wheeled = [&](UnitId id) { return council.type_of(id).wheeled; };
  if (std::erase_if(stack.units, is_wheeled) > 0 && !stack.units.empty()) council.send(stack, to);
}

/// A city with no defender keeps one of the army until a defender comes.
void leave_a_guard(const Council& council, Stack& stack) {
  const auto is_defender = [&](const Unit* unit) { return council.role(*unit) == Role::defender; };
  if (std::ranges::none_of(council.view.units_at(stack.at), is_defender)) {
    stack.units.erase(stack.units.begin());
  }
}

/// Raiders on our land that this stack is a match for.
std::optional<Point> quarry_near(Council& council, const Stack& stack) {
  const View& view = council.view;
  for (const Point threat : council.threats) {
    const int steps = view.shape().steps(stack.at, threat);
    if (steps <= 1 || steps > sally_steps || view.owner(threat) != view.player()) continue;
    if (!view.rival_at(threat) || !council.atlas.joined(stack.at, threat)) continue;
    if (fit_attackers(council, stack) >= count_of(view.units_at(threat))) return threat;
  }
  return std::nullopt;
}

/// An army abroad keeps to the enemy city that is nearest to it.
std::optional<SeenCity> objective_of(Council& council, const Stack& stack) {
  const View& view = council.view;
  std::optional<SeenCity> objective = council.target;
  if (view.owner(stack.at) == view.player()) return objective;
  int nearest = landing_steps;
  for (const SeenCity& city : council.rival_cities) {
    const int steps = view.shape().steps(stack.at, city.at);
    if (steps >= nearest || !view.me().at_war_with(city.owner) || !view.rival_at(city.at)) continue;
    if (!council.atlas.joined(stack.at, city.at)) continue;
    objective = city;
    nearest = steps;
  }
  return objective;
}

/// Never while a treaty runs, since all would know of the breach.
bool open_hostilities(const Council& council, PlayerId rival) {
  const View& view = council.view;
  if (view.me().at_war_with(rival)) return true;
  const bool bound = std::ranges::any_of(
      view.treaties(), [&](const Treaty& treaty) { return treaty.joins(view.player(), rival); });
  return !bound && council.order(DeclareWar{rival});
}

/// Where most of those besieging a city stand, so that newcomers make one army with them.
Point siege_lines(const Council& council, Point city) {
  Point lines = city;
  int most = 0;
  for (const Point at : council.view.shape().neighbours(city)) {
    if (!council.view.sees(at) || council.view.rival_at(at) || council.is_afloat(at)) continue;
    const int there = count_of(council.view.units_at(at));
    if (there <= most) continue;
    lines = at;
    most = there;
  }
  return lines;
}

void go_home(Council& council, const Stack& stack) {
  if (const std::optional<Point> home = council.nearest_city(stack.at)) {
    march(council, stack, *home);
  }
}

void invade(Council& council, const Stack& stack, const SeenCity& target) {
  const bool in_sight = council.view.shape().steps(stack.at, target.at) <= landing_steps;
  if (in_sight && !open_hostilities(council, target.owner)) return;
  march(council, stack, target.at);
}

void campaign(Council& council, const Stack& stack, const SeenCity& target) {
  const View& view = council.view;
  const MapShape& shape = view.shape();
  const int fit = fit_attackers(council, stack);
  const bool at_war = view.me().at_war_with(target.owner);
  const int needed = at_war ? army_to_march : army_to_declare(council);

  if (!council.atlas.joined(stack.at, target.at)) {
    const std::optional<Atlas::Crossing> crossing = council.atlas.crossing(stack.at, target.at);
    if (!crossing) return;
    return march(council, stack,
                 stack.at == crossing->port && fit >= needed ? target.at : crossing->port);
  }
  const Point camp = *council.nearest_city(target.at);
  const bool stranded = !council.atlas.joined(stack.at, camp);
  const bool under_way = at_war && view.city_at(stack.at) == nullptr &&
                         shape.steps(stack.at, target.at) <= shape.steps(camp, target.at);
  const bool ready = fit >= (under_way ? army_to_press_on : needed) && (at_war || stack.at == camp);
  if (!ready && !stranded) return march(council, stack, camp);
  if (!open_hostilities(council, target.owner)) return;
  const Point lines = siege_lines(council, target.at);
  if (lines != target.at || shape.steps(stack.at, target.at) > 1) march(council, stack, lines);
}

void direct(Council& council, Stack stack) {
  const View& view = council.view;
  if (view.city_at(stack.at) != nullptr) {
    const bool beset = is_near(view, council.threats, stack.at, 1);
    if (beset && fit_attackers(council, stack) < army_to_march) return;
    leave_a_guard(council, stack);
    if (stack.units.empty()) return;
  }
  if (const auto quarry = quarry_near(council, stack)) return march(council, stack, *quarry);

  const std::optional<SeenCity> objective = objective_of(council, stack);
  if (!objective || council.city_count() == 0) return go_home(council, stack);
  if (council.is_afloat(stack.at)) return invade(council, stack, *objective);
  campaign(council, stack, *objective);
}

void strike_everywhere(const Council& council) {
  for (const Stack& stack : idle_stacks(council)) {
    if (!council.is_afloat(stack.at)) strike_from(council, stack.at);
  }
}

}  // namespace

void wage_war(Council& council) {
  strike_everywhere(council);
  // With the target just taken, the army rests until the next is chosen.
  if (council.target && council.view.city_at(council.target->at) != nullptr) return;
  for (const Stack& stack : idle_stacks(council)) direct(council, stack);
  strike_everywhere(council);
}

}  // namespace limes::empire::ai
