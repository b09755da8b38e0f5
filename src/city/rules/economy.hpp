#pragma once

#include "city/rules/content.hpp"

/// The numbers of goods, fishing, trade and war. economy.toml and war.toml explain them.
namespace limes::city {

/// A number from a list that runs, as waits do, from fully staffed down to barely.
inline int at_staffing(const Waits& by_staffing, int percent) {
  return by_staffing[4 - percent / 25];
}

/// The part of an army that is of one kind of troop, named as the siege names it.
struct Contingent {
  std::string troop;
  int percent = 0;
};
LIMES_FIELDS(Contingent, troop, percent)

struct Army {
  std::string key;
  std::vector<Contingent> troops;
};
LIMES_FIELDS(Army, key, troops)

struct SupplyRules {
  int load = 0;
  bool keeps_remainder = false;
  int retry_ticks = 0;
  int workshop_loads = 0;
  int bay_loads = 0;
  int staff_to_accept = 0;
  int staff_to_haul = 0;
  int granary_fetches = 0;
  int warehouse_fetches = 0;
  bool warehouses_feed_granaries = false;
  int fed_to_percent = 0;
  int buyer_range = 0;
  int low_stock = 0;
  int food_loads = 0;
  int ware_loads = 0;
  int ware_choices = 0;
  int ware_supply = 0;
  GoodId marble;
};
LIMES_FIELDS(SupplyRules, load, keeps_remainder, retry_ticks, workshop_loads, bay_loads,
             staff_to_accept, staff_to_haul, granary_fetches, warehouse_fetches,
             warehouses_feed_granaries, fed_to_percent, buyer_range, low_stock, food_loads,
             ware_loads, ware_choices, ware_supply, marble)

struct FishingRules {
  Waits boat_points{};
  int boat_cost = 0;
  int rest_from = 0;
  int rest_percent = 0;
  int days_fishing = 0;
  int ground_loads = 0;
  bool endless = false;
  Id<WalkerType> boat;
};
LIMES_FIELDS(FishingRules, boat_points, boat_cost, rest_from, rest_percent, days_fishing,
             ground_loads, endless, boat)

/// How a partner's traders come, by land or by sea.
struct Carrier {
  Id<WalkerType> walker;
  int days_between = 0;
  int loads = 0;
};
LIMES_FIELDS(Carrier, walker, days_between, loads)

/// A partner for an imported town whose file names none.
struct StandIn {
  std::string name;
  bool by_sea = false;  ///< By land after all, where the map has no river.
  int opening_cost = 0;
  int loads = 0;  ///< A year, of each good.
  IdSet<Good> buys;
  IdSet<Good> sells;
};
LIMES_FIELDS(StandIn, name, by_sea, opening_cost, loads, buys, sells)

struct TradeRules {
  Carrier caravan;
  Carrier ship;
  Id<WalkerType> docker;
  Bands dockers;
  Bands quota_weight;
  Bands import_limit;
  int material_limit = 0;
  int raw_limit = 0;
  int raw_limit_per_workshop = 0;
  int most_reserve = 0;
  int ticks_per_deal = 0;
  int ship_patience = 0;
  std::vector<StandIn> stand_ins;
};
LIMES_FIELDS(TradeRules, caravan, ship, docker, dockers, quota_weight, import_limit, material_limit,
             raw_limit, raw_limit_per_workshop, most_reserve, ticks_per_deal, ship_patience,
             stand_ins)

struct WarRules {
  int most_forts = 0;
  Waits recruit_days{};
  GoodId weapons;
  int barracks_loads = 0;
  Id<WalkerType> recruit;
  int most_invaders = 0;
  int warning_years = 0;
  Id<Army> invaders;
  Id<Army> rebels;
  Id<Army> emperors_army;
  bool uprisings = false;
  bool emperor_attacks = false;
  int wrath_favour = 0;
  int mercy_favour = 0;
  int wrath_days = 0;
  std::vector<int> emperors_men;
  int respect_below = 0;
  int respect = 0;
  int plunder_percent = 0;
  TypeId senate;
};
LIMES_FIELDS(WarRules, most_forts, recruit_days, weapons, barracks_loads, recruit, most_invaders,
             warning_years, invaders, rebels, emperors_army, uprisings, emperor_attacks,
             wrath_favour, mercy_favour, wrath_days, emperors_men, respect_below, respect,
             plunder_percent, senate)

}  // namespace limes::city
