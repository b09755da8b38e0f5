#pragma once

#include "empire/state/state.hpp"

/// A command that takes a list of units needs them all on one tile.
namespace limes::empire {

/// Walks as far as it can now, and carries on in later turns. It stops beside anyone in the way.
/// Land units may end on a ship, and so board it. Those listed with a ship sail aboard it.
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

/// Sleeps until a rival soldier comes near.
struct Sentry {
  std::vector<UnitId> units;
};
LIMES_FIELDS(Sentry, units)

/// Goes aboard ships in the same city. At sea, a Move onto the ship does it.
struct Board {
  std::vector<UnitId> units;
};
LIMES_FIELDS(Board, units)

/// Lays a road all the way to a tile.
struct RoadTo {
  UnitId unit;
  Point to;
};
LIMES_FIELDS(RoadTo, unit, to)

/// Chooses its own jobs until told otherwise.
struct AutoWork {
  UnitId unit;
};
LIMES_FIELDS(AutoWork, unit)

/// Upgrades each unit of a type that can be, while the gold lasts.
struct UpgradeAll {
  UnitTypeId unit_type;
};
LIMES_FIELDS(UpgradeAll, unit_type)

/// Replaces what is to follow the present item.
struct SetQueue {
  CityId city;
  std::vector<Item> items;
};
LIMES_FIELDS(SetQueue, city, items)

struct SetRally {
  CityId city;
  std::optional<Point> at;
};
LIMES_FIELDS(SetRally, city, at)

struct Hurry {
  CityId city;
};
LIMES_FIELDS(Hurry, city)

/// Studies whatever leads to a technology, in turn. Study cancels it.
struct SetGoal {
  TechId tech;
};
LIMES_FIELDS(SetGoal, tech)

/// During anarchy it only changes the government to come.
struct Revolt {
  GovernmentId government;
};
LIMES_FIELDS(Revolt, government)

/// An AI answers at once: the check refuses what it would not accept. A human gets an Offer.
struct Propose {
  Deal deal;
};
LIMES_FIELDS(Propose, deal)

struct AnswerOffer {
  PlayerId from;
  bool accept = false;
};
LIMES_FIELDS(AnswerOffer, from, accept)

struct CallVote {};
BOOST_DESCRIBE_STRUCT(CallVote, (), ())

/// None abstains.
struct CastBallot {
  std::optional<PlayerId> candidate;
};
LIMES_FIELDS(CastBallot, candidate)

/// E-WIN-8.
struct Launch {};
BOOST_DESCRIBE_STRUCT(Launch, (), ())

struct EndTurn {};
BOOST_DESCRIBE_STRUCT(EndTurn, (), ())

using Command = std::variant<Move, Attack, Bombard, Fortify, Skip, Wake, Explore, FoundCity, Work,
                             Pillage, Upgrade, Disband, Build, ToggleTile, SetSpecialist, KeepOrder,
                             DecideCapture, SetRates, Study, DeclareWar, Expel, Sentry, Board,
                             RoadTo, AutoWork, UpgradeAll, SetQueue, SetRally, Hurry, SetGoal,
                             Revolt, Propose, AnswerOffer, CallVote, CastBallot, Launch, EndTurn>;

Checked<> check(const Rules& rules, const State& state, PlayerId player, const Command& command);

/// The command must have passed its check.
void apply(const Rules& rules, State& state, PlayerId player, const Command& command);

}  // namespace limes::empire
