#pragma once

#include "empire/ai/ai.hpp"

/// The AI keeps nothing between turns: each goal reads the view afresh. An order may reload the
/// state, so ids and copies are held across one, and never references.
namespace limes::empire::ai {

/// What a unit is for, judged by its numbers.
enum class Role { settler, worker, scout, defender, attacker, engine };

Role role_of(const UnitType& type);

/// One turn's deliberations, shared by the goals.
class Council {
 public:
  Council(const View& seen, const Submit& submit)
      : view(seen), rules(seen.rules()), submit_(submit) {}

  /// False when it is refused, or the turn is no longer ours.
  bool order(const Command& command) const;

  Role role(const Unit& unit) const { return role_of(rules.units[unit.type]); }
  std::vector<UnitId> units(Role wanted) const;

  /// Those with movement left and no standing order.
  std::vector<UnitId> idle_units(Role wanted) const;

  /// Where a unit stands, or is going.
  static Point destination(const Unit& unit) {
    return unit.route.empty() ? unit.at : unit.route.back();
  }

  std::optional<Point> nearest_city(Point from) const;

  /// The tiles of visible enemies that can attack.
  std::vector<Point> threats() const;
  bool is_near(const std::vector<Point>& places, Point at, int steps) const;
  bool at_war() const;

  const View& view;
  const Rules& rules;

 private:
  const Submit& submit_;
};

}  // namespace limes::empire::ai
