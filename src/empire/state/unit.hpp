#pragma once

#include "empire/state/world.hpp"

namespace limes::empire {

/// `waiting` lasts until the round closes; the others until they are done or changed.
LIMES_ENUM(Activity, idle, waiting, fortified, going, working, exploring)

struct Unit {
  UnitId id;
  UnitTypeId type;
  PlayerId owner;
  Point at;
  RankId rank;
  int hit_points = 1;
  int moves = 0;  ///< In road steps.
  Activity activity = Activity::idle;
  std::optional<Point> goal;  ///< While going.
  std::optional<Job> job;     ///< While working, or going to work.
  bool captive = false;

  // These last until the round closes.
  bool moved = false;
  bool attacked = false;
  bool gave_cover = false;
  bool won = false;
};
LIMES_FIELDS(Unit, id, type, owner, at, rank, hit_points, moves, activity, goal, job, captive,
             moved, attacked, gave_cover, won)

}  // namespace limes::empire
