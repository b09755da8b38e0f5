#include "empire/ai/goals.hpp"
#include "empire/ai/war/war.hpp"

namespace limes::empire::ai {
namespace {

constexpr int chase_steps = 4;

/// Short of even, since the ship that we sink may take an army down with it.
constexpr int least_sinking_percent = 40;

/// The nearest enemy at sea that this ship can reach and is a match for.
std::optional<Point> prey_of(Council& council, const Unit& ship) {
  const View& view = council.view;
  std::optional<Point> prey;
  int nearest = chase_steps + 1;
  for (const Unit* rival : view.visible_rivals()) {
    const Point at = rival->at;
    const int steps = view.shape().steps(ship.at, at);
    if (steps >= nearest || !council.is_afloat(at) || !view.me().at_war_with(rival->owner)) {
      continue;
    }
    if (std::ranges::count(council.atlas.seas_at(ship.at), council.atlas.region(at)) == 0) continue;
    const std::optional<Odds> odds = view.odds(ship, ship.at, at);
    if (!odds || odds->win_percent < least_sinking_percent) continue;
    prey = at;
    nearest = steps;
  }
  return prey;
}

}  // namespace

bool has_cargo(const View& view, UnitId ship) {
  return std::ranges::any_of(view.units_at(view.unit(ship)->at),
                             [&](const Unit* unit) { return unit->carrier == ship; });
}

void fight_at_sea(Council& council) {
  const View& view = council.view;
  if (!council.at_war()) return;
  for (const UnitId id : council.units(Role::ship)) {
    if (view.unit(id) == nullptr || view.unit(id)->moves == 0 || has_cargo(view, id)) continue;
    const std::optional<Point> prey = prey_of(council, *view.unit(id));
    if (!prey) continue;
    if (view.shape().steps(view.unit(id)->at, *prey) > 1) council.order(Move{{id}, *prey});
    const Attack attack{{id}, *prey};
    if (view.check(attack)) council.order(attack);
  }
}

}  // namespace limes::empire::ai
