#include "city/rules/bounds.hpp"
#include "city/state/supply.hpp"

namespace limes::city {
namespace {

void check_goods(Faults& faults, const Rules& rules) {
  faults.expect(rules.goods.size() <= GoodMask::most_goods, rules.goods,
                "may have at most 32 rows");
  bool past_foods = false;
  for (const Good& good : rules.goods) {
    faults.expect(!good.food || !past_foods, good, "is a food, so it must stand before the rest");
    past_foods = past_foods || !good.food;
    const ByClimate& rate = good.loads_per_decade;
    faults.each_within(0, 1000, rate.central, rate.northern, rate.desert);
    faults.each_within(0, 10'000, good.market_wants, good.import_price, good.export_price);
    faults.within(good.market_holds, 0, 10'000);
    const std::int64_t room = std::int64_t{good.market_holds} - good.market_wants;
    faults.expect(good.market_wants == 0 || room >= rules.supply.load, good.market_holds,
                  "must leave room for a load above `market_wants`");
  }
}

void check_role(Faults& faults, const Rules& rules, const BuildingType& type) {
  const Role role = type.role;
  const auto goes_with = [&](bool has, bool should, std::string_view what) {
    faults.expect(has == should, type, what);
  };
  goes_with(
      type.produces.has_value(),
      role == Role::farm || role == Role::pit || role == Role::workshop || role == Role::wharf,
      "produces a good exactly when it is a farm, pit, workshop or wharf");
  goes_with(type.produces && rules.goods[*type.produces].input, role == Role::workshop,
            "makes a good with an input exactly when it is a workshop");
  goes_with(type.stores_food > 0, role == Role::granary,
            "stores food exactly when it is a granary");
  goes_with(type.bays > 0, role == Role::warehouse, "has bays exactly when it is a warehouse");
  goes_with(type.has_duty(Duty::selling), role == Role::market,
            "sells exactly when it is a market");
  goes_with(type.quarters.has_value(), role == Role::fort || role == Role::tower,
            "has quarters exactly when it is a fort or tower");
  faults.expect(
      type.posts > 0 || role == Role::none || role == Role::fort || role == Role::fort_ground, type,
      "has work to do, so it needs posts");
  faults.expect(!type.annex || rules.buildings[*type.annex].role == Role::fort_ground, type.annex,
                "must be a fort's ground");
  faults.each_within(0, 100, type.bays, type.needs_marble);
  if (type.quarters) faults.each_within(1, 100, type.quarters->places, type.quarters->strength);
}

void check_supply(Faults& faults, const Rules& rules) {
  const SupplyRules& supply = rules.supply;
  faults.each_within(1, 1000, supply.load, supply.retry_ticks, supply.workshop_loads,
                     supply.bay_loads, supply.granary_fetches, supply.warehouse_fetches,
                     supply.food_loads, supply.ware_loads, supply.ware_choices, supply.ware_supply);
  faults.each_within(1, 100, supply.staff_to_accept, supply.staff_to_haul, supply.fed_to_percent);

  const FishingRules& fishing = rules.fishing;
  for (const int& points : fishing.boat_points) faults.within(points, 0, 1000);
  faults.each_within(1, 1'000'000, fishing.boat_cost, fishing.ground_loads);
  faults.within(fishing.rest_from, 101, 200);
  faults.within(fishing.rest_percent, 1, 500);
  faults.within(fishing.days_fishing, 1, 10);
}

void check_trade(Faults& faults, const TradeRules& trade) {
  faults.each_within(1, 1000, trade.caravan.days_between, trade.caravan.loads,
                     trade.ship.days_between, trade.ship.loads, trade.ticks_per_deal,
                     trade.ship_patience);
  faults.each_within(0, 1000, trade.material_limit, trade.raw_limit, trade.raw_limit_per_workshop,
                     trade.most_reserve);
  check_all_bands(faults, trade.dockers, trade.quota_weight, trade.import_limit);
  for (const StandIn& partner : trade.stand_ins) {
    faults.within(partner.opening_cost, 0, most_money);
    faults.within(partner.loads, 1, 1000);
  }
}

void check_armies(Faults& faults, const Rules& rules) {
  const WarRules& war = rules.war;
  for (const int& days : war.recruit_days) faults.within(days, 1, 1000);
  faults.each_within(0, 100, war.most_forts, war.barracks_loads, war.warning_years,
                     war.wrath_favour, war.respect_below, war.respect, war.plunder_percent);
  faults.within(war.mercy_favour, std::int64_t{war.wrath_favour} + 1, 101);
  faults.each_within(1, 10'000, war.most_invaders, war.wrath_days);
  faults.expect(!war.emperors_men.empty(), war.emperors_men, "needs at least one number");
  for (const int& men : war.emperors_men) faults.within(men, 1, 10'000);
  for (const Army& army : rules.armies) {
    int whole = 0;
    for (const Contingent& part : army.troops) {
      if (faults.within(part.percent, 1, 100)) whole += part.percent;
    }
    faults.expect(whole == 100, army.troops, "must add up to 100 percent");
  }
}

}  // namespace

void check_economy_rules(Faults& faults, const Rules& rules) {
  check_goods(faults, rules);
  for (const BuildingType& type : rules.buildings) check_role(faults, rules, type);
  check_supply(faults, rules);
  check_trade(faults, rules.trade);
  check_armies(faults, rules);
}

}  // namespace limes::city
