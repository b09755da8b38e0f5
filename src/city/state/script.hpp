#pragma once

#include "base/geometry.hpp"
#include "city/rules/civic.hpp"

/// What a scenario has in store for a town. Months are counted from its start.
namespace limes::city {

/// Troops are so many people and as many loads of weapons.
LIMES_ENUM(Demand, goods, money, troops)

/// C-FAV-3.
struct Request {
  int month = 0;  ///< When it is made.
  Demand demand = Demand::goods;
  std::optional<GoodId> good;
  int amount = 0;  ///< Loads, denarii or men.
  int months_allowed = 0;
  int reward = 0;
};
LIMES_FIELDS(Request, month, demand, good, amount, months_allowed, reward)

/// Favour that is won or lost once, when the month has come and the town has so many people.
struct Milestone {
  int month = 0;
  int population = 0;
  int favour = 0;
};
LIMES_FIELDS(Milestone, month, population, favour)

/// C-WALK-13.
struct Herd {
  Point at;
  Id<WalkerType> animal;
  int size = 0;
};
LIMES_FIELDS(Herd, at, animal, size)

/// A town strikes out each request, milestone and herd as it comes to pass.
struct Script {
  Id<Rank> rank{0};  ///< The governor's.
  IdSet<RandomEvent> events;
  std::vector<Request> requests;
  std::vector<Milestone> milestones;
  std::vector<Herd> herds;
  std::optional<int> uprising;  ///< Men who rise at a god's curse. By default, as the rules say.
  bool rome_feeds = false;      ///< Before each meal, every house is given a full larder.
  int grace_until = 0;          ///< No house declines before this day.
};
LIMES_FIELDS(Script, rank, events, requests, milestones, herds, uprising, rome_feeds, grace_until)

}  // namespace limes::city
