#pragma once

#include <numeric>

#include "city/rules/content.hpp"
#include "city/state/land.hpp"

namespace limes::city {

struct Building;
using BuildingId = Id<Building>;

/// People, as their ages, youngest first.
using Ages = std::vector<std::uint8_t>;

/// Units of each good.
using Stock = ById<Good, int>;

inline int units_in(const Stock& stock) {
  return std::accumulate(stock.begin(), stock.end(), 0);
}

/// The worst that a house has done since it was last content (C-CRIME-1).
LIMES_ENUM(Offence, none, protest, theft, riot)

/// An empty house is a plot.
struct House {
  LevelId level{0};
  Ages residents;
  int expected = 0;  ///< People on their way here.
  Stock stock;
  ById<Service, int> served_until;  ///< The first day without each service.
  int sentiment = 0;
  int kinds_eaten = 0;  ///< At the last meal.
  int hunger = 0;       ///< Updates of sentiment in a row with nothing eaten.
  int failing_days = 0;
  int stranded_days = 0;
  int tax_owed = 0;          ///< In two-hundredths of a denarius.
  int registered_until = 0;  ///< The first day on which the collector's last visit is forgotten.
  Offence offence = Offence::none;

  /// A cache: nothing that bears on its level changes before this day, unless it is stirred.
  int settled_until = 0;

  /// Whatever may change what it has or needs must call this.
  void stir() { settled_until = 0; }
  bool inhabited() const { return !residents.empty(); }
};
LIMES_FIELDS(House, level, residents, expected, stock, served_until, sentiment, kinds_eaten, hunger,
             failing_days, stranded_days, tax_owed, registered_until, offence)

LIMES_ENUM(StoreOrder, accept, refuse, get)

/// What a walker is about.
LIMES_ENUM(Task, patrol, recruit, douse, deliver, fetch, settle, leave, perform, protest, riot,
           chase, roam, supply, fish, trade, dock, enlist)

/// Whether it is a carter's, buyer's, boat's, trader's, docker's or recruit's.
constexpr bool is_economic(Task task) {
  return task == Task::deliver || task == Task::fetch || task == Task::supply ||
         task == Task::fish || task == Task::trade || task == Task::dock || task == Task::enlist;
}

struct StockLimit {
  GoodId good;
  int loads = 0;
};
LIMES_FIELDS(StockLimit, good, loads)

struct Workplace {
  int workers = 0;
  int access = 0;
  int days_waited = 0;  ///< Since its patrol came home.
  int progress = 0;
  int patrol_out = 0;  ///< Like the next two, a count of its walkers.
  int recruiter_out = 0;
  int hauler_out = 0;    ///< Its carter or buyer.
  bool flowing = false;  ///< For a fountain.
  bool emptying = false;
  Stock stock;
  ById<Good, StoreOrder> orders;
  ById<Show, int> show_until;  ///< The first day without each show.
  int supplier_out = 0;        ///< Its second carter (C-STORE-5).
  int boat_out = 0;
  int dockers_out = 0;
  std::vector<StockLimit> limits;
  /// For a market: at how many more of her choices its buyer will think of each ware (C-USE-5).
  std::optional<ById<Good, int>> demand;

  bool gets(GoodId good) const { return orders[good] == StoreOrder::get && !emptying; }

  int& out_for(Task task) {
    if (task == Task::recruit) return recruiter_out;
    if (task == Task::supply) return supplier_out;
    if (task == Task::fish) return boat_out;
    if (task == Task::dock) return dockers_out;
    const bool patrols =
        task == Task::patrol || task == Task::douse || task == Task::chase || task == Task::perform;
    return patrols ? patrol_out : hauler_out;
  }
};
LIMES_FIELDS(Workplace, workers, access, days_waited, progress, patrol_out, recruiter_out,
             hauler_out, flowing, emptying, stock, orders, show_until, supplier_out, boat_out,
             dockers_out, limits, demand)

/// The men in a fort or tower.
struct Garrison {
  int men = 0;
  int trained = 0;
  int idle_until = 0;  ///< The first day on which it takes recruits again.
};
LIMES_FIELDS(Garrison, men, trained, idle_until)

struct Route {
  Path path;
  std::vector<BuildingId> passed;  ///< Each once, in the order met.
};

/// The candidates for a building's patrols (C-WALK-9).
struct RouteList {
  int limit = 0;
  Rect reach;  ///< A change outside this leaves the list as it is.
  std::vector<Route> routes;
};

/// The road tiles by which a building is left and entered (C-WALK-3). A house has one for both.
struct Doors {
  Point exit;
  Point entry;
  Point patrol_entry;
};

struct Building {
  BuildingId id;
  TypeId type;
  Rect footprint;
  int fire_risk = 0;
  int damage = 0;
  std::optional<House> house;
  std::optional<Workplace> work;
  std::optional<Garrison> garrison;
  std::optional<BuildingId> annex;  ///< A fort's ground, or a ground's fort.

  // Caches.
  std::optional<Doors> doors;
  bool cut_off = false;  ///< A house whose road cannot be reached from the entry.
  int site_bonus = 0;    ///< A house's desirability from water and height.
  std::vector<RouteList> route_lists;

  bool inhabited() const { return house && house->inhabited(); }
};
LIMES_FIELDS(Building, id, type, footprint, fire_risk, damage, house, work, garrison, annex)

}  // namespace limes::city
