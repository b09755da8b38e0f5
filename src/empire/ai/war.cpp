#include "empire/ai/goals.hpp"

// An army gathers in our city nearest to the target, marches when it is large enough, and waits
// beside the walls until it is strong enough.
namespace limes::empire::ai {
namespace {

constexpr int earliest_war_turn = 60;
constexpr int furthest_target = 14;  // Steps from our nearest city.
constexpr int army_to_declare = 7;
constexpr int army_to_march = 5;
constexpr int army_to_press_on = 3;
constexpr int sally_steps = 3;

struct Stack {
  Point at;
  std::vector<UnitId> units;
};

/// The attackers and engines that have no standing order, by tile.
std::vector<Stack> idle_stacks(const Council& council) {
  std::vector<Stack> stacks;
  for (const UnitId id : council.view.my_units()) {
    const Unit& unit = *council.view.unit(id);
    const Role role = council.role(unit);
    if ((role != Role::attacker && role != Role::engine) || unit.moves == 0 || !unit.route.empty())
      continue;
    auto stack = std::ranges::find(stacks, unit.at, &Stack::at);
    if (stack == stacks.end()) stack = stacks.insert(stack, {unit.at, {}});
    stack->units.push_back(id);
  }
  return stacks;
}

int fit_attackers(const Council& council, const Stack& stack) {
  return static_cast<int>(std::ranges::count_if(stack.units, [&](UnitId id) {
    const Unit& unit = *council.view.unit(id);
    return council.role(unit) == Role::attacker &&
           2 * unit.hit_points > council.rules.ranks[unit.rank].hit_points;
  }));
}

/// Wheels may have no way where feet have, and then the rest go without them.
void march(const Council& council, Stack stack, Point to) {
  if (stack.at == to || council.order(Move{stack.units, to})) return;
  const auto is_wheeled = [&](UnitId id) {
    return council.rules.units[council.view.unit(id)->type].wheeled;
  };
  if (std::erase_if(stack.units, is_wheeled) > 0 && !stack.units.empty())
    council.order(Move{stack.units, to});
}

/// A newly taken city keeps one of the army until a defender comes.
void leave_a_guard(const Council& council, Stack& stack) {
  if (council.view.city_at(stack.at) == nullptr) return;
  const auto is_defender = [&](const Unit* unit) { return council.role(*unit) == Role::defender; };
  if (std::ranges::none_of(council.view.units_at(stack.at), is_defender))
    stack.units.erase(stack.units.begin());
}

std::optional<Point> invader_near(const Council& council, const std::vector<Point>& threats,
                                  Point at) {
  for (const Point threat : threats) {
    const int steps = council.view.shape().steps(at, threat);
    if (steps > 1 && steps <= sally_steps && council.view.owner(threat) == council.view.player())
      return threat;
  }
  return std::nullopt;
}

void direct(const Council& council, Stack stack, const SeenCity& target,
            const std::vector<Point>& threats) {
  const View& view = council.view;
  const MapShape& shape = view.shape();
  const bool at_home = view.city_at(stack.at) != nullptr;
  if (at_home && council.is_near(threats, stack.at, 1) &&
      fit_attackers(council, stack) < army_to_march)
    return;
  leave_a_guard(council, stack);
  if (stack.units.empty()) return;

  const Point camp = *council.nearest_city(target.at);
  const int fit = fit_attackers(council, stack);
  if (const auto invader = invader_near(council, threats, stack.at); invader && fit >= 2) {
    return march(council, stack, *invader);
  }
  if (!view.me().at_war_with(target.owner)) {
    if (stack.at != camp || fit < army_to_declare || view.turn() < earliest_war_turn)
      return march(council, stack, camp);
    if (!council.order(DeclareWar{target.owner})) return;
  }
  const int steps = shape.steps(stack.at, target.at);
  const bool under_way = !at_home && steps <= shape.steps(camp, target.at);
  if (fit < (under_way ? army_to_press_on : army_to_march)) return march(council, stack, camp);
  if (steps > 1) march(council, stack, target.at);
}

}  // namespace

std::optional<SeenCity> choose_target(const Council& council) {
  const View& view = council.view;
  if (view.me().cities.empty()) return std::nullopt;
  const int our_score = std::max(1, view.me().score());
  std::optional<SeenCity> best;
  std::pair<bool, int> best_cost;
  for (const SeenCity& city : view.known_cities()) {
    const std::optional<int> score = view.score_of(city.owner);
    if (city.owner == view.player() || !score || !view.is_alive(city.owner)) continue;
    const int steps = view.shape().steps(*council.nearest_city(city.at), city.at);
    if (steps > furthest_target) continue;
    // An enemy comes before a new war, and a weak neighbour before a strong one.
    const std::pair cost(!view.me().at_war_with(city.owner), steps + 6 * *score / our_score);
    if (best && cost >= best_cost) continue;
    best = city;
    best_cost = cost;
  }
  return best;
}

void wage_war(const Council& council) {
  if (council.at_war()) {
    for (const Stack& stack : idle_stacks(council)) strike_from(council, stack.at);
  }
  const std::vector<Stack> stacks = idle_stacks(council);
  if (stacks.empty()) return;
  const std::optional<SeenCity> target = choose_target(council);
  const std::vector<Point> threats = council.threats();
  for (const Stack& stack : stacks) {
    if (target) {
      direct(council, stack, *target, threats);
    } else if (council.view.unit(stack.units.front())->activity != Activity::exploring) {
      // With nobody known to fight, the army goes looking.
      if (council.view.turn() % 10 == 0) council.order(Explore{stack.units.front()});
    }
  }
  if (council.at_war()) {
    for (const Stack& stack : idle_stacks(council)) strike_from(council, stack.at);
  }
}

}  // namespace limes::empire::ai
