#pragma once

#include "city/state/building.hpp"

namespace limes::city {

/// `back` retraces a patrol, and `home` is the shortest way to the entry.
/// A walker who is `done` has left the map, and is swept from the list at the day's end.
LIMES_ENUM(Leg, out, back, home, done)

struct Cargo {
  GoodId good;
  int units = 0;
};
LIMES_FIELDS(Cargo, good, units)

struct Walker {
  int serial = 0;
  Id<WalkerType> type;
  Task task = Task::patrol;
  Leg leg = Leg::out;
  Footing footing = Footing::road;  ///< The worst that this path may cross.
  std::optional<BuildingId> home;   ///< Either building may be gone by now.
  std::optional<BuildingId> goal;
  std::optional<Point> fire;
  std::optional<Point> den;   ///< Where an animal's herd keeps.
  std::optional<int> quarry;  ///< The serial of the rioter whom a prefect is after.
  int until_day = 0;          ///< When a rioter tires of it.
  Point at;
  Path path;
  int walked = 0;       ///< Tiles of the path.
  int due = 0;          ///< The tick on which he enters the next tile, or ends his wait.
  int spare_steps = 0;  ///< Those that he will then have made beyond it.
  std::optional<Cargo> cargo;
  Ages party;

  bool on_the_move() const { return walked < count_of(path); }
};
LIMES_FIELDS(Walker, serial, type, task, leg, footing, home, goal, fire, den, quarry, until_day, at,
             path, walked, due, spare_steps, cargo, party)

}  // namespace limes::city
