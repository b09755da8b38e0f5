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
  std::vector<Point> route;  ///< The steps still to take, while going or exploring.
  std::optional<Job> job;    ///< While working, or going to work.
  bool captive = false;

  // These last until the round closes.
  bool moved = false;
  bool attacked = false;
  bool gave_cover = false;
  bool won = false;

  void set_activity(Activity next) {
    activity = next;
    route.clear();
    job.reset();
  }
  bool needs_orders() const { return activity == Activity::idle && moves > 0; }
};
LIMES_FIELDS(Unit, id, type, owner, at, rank, hit_points, moves, activity, route, job, captive,
             moved, attacked, gave_cover, won)

}  // namespace limes::empire
