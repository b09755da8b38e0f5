#pragma once

#include "empire/state/state.hpp"

/// A command that takes a list of units needs them all on one tile.
namespace limes::empire {

/// Walks as far as it can now, and carries on in later turns. It stops beside anyone in the way.
struct Move {
  std::vector<UnitId> units;
  Point to;
};
LIMES_FIELDS(Move, units, to)

/// Those able attack an adjacent tile: one after another, or against walls in a siege as one army.
struct Attack {
  std::vector<UnitId> units;
  Point target;
};
LIMES_FIELDS(Attack, units, target)

struct Bombard {
  std::vector<UnitId> units;
  Point target;
};
LIMES_FIELDS(Bombard, units, target)

struct Fortify {
  std::vector<UnitId> units;
};
LIMES_FIELDS(Fortify, units)

/// Needs no orders until the next turn.
struct Skip {
  std::vector<UnitId> units;
};
LIMES_FIELDS(Skip, units)

/// Cancels any standing order.
struct Wake {
  std::vector<UnitId> units;
};
LIMES_FIELDS(Wake, units)

struct Explore {
  UnitId unit;
};
LIMES_FIELDS(Explore, unit)

struct FoundCity {
  UnitId unit;
};
LIMES_FIELDS(FoundCity, unit)

struct Work {
  UnitId unit;
  Job job = Job::road;
  std::optional<Point> at;  ///< It walks there first. None for where it stands.
};
LIMES_FIELDS(Work, unit, job, at)

struct Pillage {
  UnitId unit;
};
LIMES_FIELDS(Pillage, unit)

struct Upgrade {
  UnitId unit;
};
LIMES_FIELDS(Upgrade, unit)

struct Disband {
  UnitId unit;
};
LIMES_FIELDS(Disband, unit)

struct Build {
  CityId city;
  Item item;
};
LIMES_FIELDS(Build, city, item)

/// Pins a citizen to a free tile, or makes an entertainer of the one who works it.
/// The centre unpins everyone.
struct ToggleTile {
  CityId city;
  Point tile;
};
LIMES_FIELDS(ToggleTile, city, tile)

struct SetSpecialist {
  CityId city;
  int citizen = 0;  ///< Its place in the city's list.
  Specialist trade = Specialist::entertainer;
};
LIMES_FIELDS(SetSpecialist, city, citizen, trade)

struct KeepOrder {
  CityId city;
  bool on = true;
};
LIMES_FIELDS(KeepOrder, city, on)

struct DecideCapture {
  bool keep = true;
};
LIMES_FIELDS(DecideCapture, keep)

struct SetRates {
  Rates rates;
};
LIMES_FIELDS(SetRates, rates)

struct Study {
  TechId tech;
};
LIMES_FIELDS(Study, tech)

struct DeclareWar {
  PlayerId enemy;
};
LIMES_FIELDS(DeclareWar, enemy)

/// Sends a rival's trespassers out of the player's land.
struct Expel {
  PlayerId rival;
};
LIMES_FIELDS(Expel, rival)

struct EndTurn {};
BOOST_DESCRIBE_STRUCT(EndTurn, (), ())

using Command = std::variant<Move, Attack, Bombard, Fortify, Skip, Wake, Explore, FoundCity, Work,
                             Pillage, Upgrade, Disband, Build, ToggleTile, SetSpecialist, KeepOrder,
                             DecideCapture, SetRates, Study, DeclareWar, Expel, EndTurn>;

Checked<> check(const Rules& rules, const State& state, PlayerId player, const Command& command);

/// The command must have passed its check.
void apply(const Rules& rules, State& state, PlayerId player, const Command& command);

}  // namespace limes::empire
