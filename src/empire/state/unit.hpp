#pragma once

#include "empire/state/world.hpp"

namespace limes::empire {

/// `waiting` lasts until the round closes; the others until they are done or changed.
LIMES_ENUM(Activity, idle, waiting, fortified, going, working, exploring, sentry)

/// What a worker takes up again whenever it falls idle.
LIMES_ENUM(Duty, none, road_to, automatic)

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
  Duty duty = Duty::none;
  std::optional<Point> road_end;
  std::optional<UnitId> carrier;  ///< The ship that it is aboard.
  bool captive = false;

  // These last until the round closes.
  bool moved = false;
  bool attacked = false;
  bool gave_cover = false;
  bool won = false;

  /// Ends what it is doing, but not its duty.
  void pause() {
    activity = Activity::idle;
    route.clear();
    job.reset();
  }

  void set_activity(Activity next) {
    pause();
    activity = next;
    duty = Duty::none;
    road_end.reset();
  }

  bool needs_orders() const {
    return activity == Activity::idle && duty == Duty::none && moves > 0;
  }
};
LIMES_FIELDS(Unit, id, type, owner, at, rank, hit_points, moves, activity, route, job, duty,
             road_end, carrier, captive, moved, attacked, gave_cover, won)

}  // namespace limes::empire
