#pragma once

#include "empire/ai/ai.hpp"
#include "empire/ai/atlas.hpp"

/// The AI keeps nothing between turns: each goal reads the view afresh. An order may reload the
/// state, so ids and copies are held across one, and never references.
namespace limes::empire::ai {

/// What a unit is for, judged by its numbers.
enum class Role { settler, worker, scout, defender, attacker, engine, ship };

Role role_of(const UnitType& type);

/// The way that a civilization means to win. All take a vote or a project that comes within reach.
enum class Ambition { conquest, culture, science };

Ambition ambition_of(const View& view);

/// A place is in danger from a threat within this many steps.
inline constexpr int danger_steps = 2;

/// The tiles of visible enemies that are on the move and can attack.
std::vector<Point> threats_to(const View& view);

bool is_near(const View& view, const std::vector<Point>& places, Point at, int steps);

struct Stack {
  Point at;
  std::vector<UnitId> units;
};

/// Units that need a ship.
struct Booking {
  Stack party;
  Point goal;
};

/// One turn's deliberations, shared by the goals.
class Council {
 public:
  Council(const View& seen, const Submit& submit);

  /// False when it is refused, or the turn is no longer ours.
  bool order(const Command& command) const;

  /// Sets a stack walking, or books its passage if there is water in the way.
  bool send(const Stack& stack, Point to);

  /// True on one turn in every so many. Work that can wait is spread out this way.
  bool every(int turns, int offset = 0) const {
    return (view.turn() + view.player().value + offset) % turns == 0;
  }

  const UnitType& type_of(UnitId id) const { return rules.units[view.unit(id)->type]; }
  Role role(const Unit& unit) const { return role_of(rules.units[unit.type]); }

  /// Those that we had as the turn began, and still have.
  std::vector<UnitId> units(Role wanted) const;

  /// Those with movement left and no standing order.
  std::vector<UnitId> idle_units(Role wanted) const;
  std::vector<Stack> stacks_of(const std::vector<UnitId>& ids) const;

  /// Where a unit stands, or is going.
  static Point destination(const Unit& unit) {
    return unit.route.empty() ? unit.at : unit.route.back();
  }

  bool is_afloat(Point at) const { return !view.terrain(at).is_land(); }
  std::optional<Point> nearest_city(Point from) const;
  int city_count() const { return count_of(view.me().cities); }
  int turns_left() const { return rules.calendar.turn_limit - view.turn(); }
  bool can_build_ships() const;

  /// With a civilization: the barbarians are always at war.
  bool at_war() const;

  const View& view;
  const Rules& rules;
  Atlas atlas;

  // As the turn began.
  const Ambition ambition;
  const std::vector<SeenCity> rival_cities;
  const std::vector<Point> threats;

  // Notes that one goal leaves for those after it.
  std::optional<SeenCity> target;  ///< The city to take next, whether or not war is yet declared.
  std::vector<Booking> bookings;
  std::optional<Region> sea_short_of_ships;

 private:
  const Submit& submit_;
  std::vector<std::pair<UnitId, Role>> roster_;
};

}  // namespace limes::empire::ai
