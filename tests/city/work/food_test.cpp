#include "../town.hpp"
#include "city/work/hauling.hpp"
#include "city/work/markets.hpp"
#include "city/work/production.hpp"

namespace limes::city {
namespace {

const Point farm{2, 11};
const Point near_store{12, 11};
const Point far_store{24, 11};

Town with_two_granaries(std::string_view also = "") {
  Town town(quiet_rules());
  town.build("granary", far_store);
  town.build("granary", near_store);
  if (!also.empty()) town.build(also, farm);
  town.provide_workers();
  town.pass_days(1);
  return town;
}

void wait_for_carter(Town& town) {
  town.pass_until([&] { return town.walker("carter") != nullptr; });
}

// C-PROD-1, C-PROD-2
TEST(Food, ALoadTakesItsDaysAndKeepsTheRemainder) {
  const auto first_load = [](Climate climate, int rate, int workers) {
    Scenario scenario = plain();
    scenario.climate = climate;
    Town town(quiet_rules(), scenario);
    if (rate > 0) town.rules.goods[town.good("wheat")].loads_per_decade.central = rate;
    town.build("wheat_farm", farm);
    town.work(farm).workers = workers;
    int days = 0;
    for (; town.state.tally.produced == 0; ++days) produce(town.rules, town.state);
    return std::pair{days, town.work(farm).progress};
  };
  EXPECT_EQ(first_load(Climate::central, 0, 10), std::pair(10, 0));
  EXPECT_EQ(first_load(Climate::northern, 0, 10), std::pair(20, 0));
  EXPECT_EQ(first_load(Climate::central, 48, 7), std::pair(58, 288));
}

// C-PROD-4
TEST(Food, AFarmStopsWhileItsCarterHasNowhereToGo) {
  Town town(quiet_rules());
  town.build("wheat_farm", farm);
  town.provide_workers();
  town.pass_days(60);
  EXPECT_EQ(town.state.tally.produced, 100);
  EXPECT_EQ(town.trouble(farm), "city-idle-no-granary");

  town.build("granary", near_store);
  town.work(near_store).access = 300;
  town.pass_days(30);
  EXPECT_GE(town.units(near_store, "wheat"), 200);
}

// C-PROD-5, C-STORE-3
TEST(Food, ACarterGoesToTheNearestStoreAndChoosesAgainIfRefused) {
  Town town = with_two_granaries("wheat_farm");
  wait_for_carter(town);
  EXPECT_EQ(town.walker("carter")->goal, town.at(near_store).id);
  town.order(OrderStore{town.at(near_store).id, town.good("wheat"), StoreOrder::refuse});
  town.pass_days(8);
  EXPECT_EQ(town.units(near_store, "wheat"), 0);
  EXPECT_EQ(town.units(far_store, "wheat"), 100);
}

// C-PROD-4, C-STORE-1
TEST(Food, IsNotLostWhenAGranaryFillsOrAFarmGoesWhileACartIsOut) {
  Town town = with_two_granaries("wheat_farm");
  wait_for_carter(town);
  town.stock(near_store, "fruit", 2400);
  town.clear(farm);
  town.pass_days(10);
  EXPECT_EQ(units_in(town.work(near_store).stock), 2400);
  EXPECT_EQ(town.units(far_store, "wheat"), 100);
  EXPECT_EQ(town.walker("carter"), nullptr);
  EXPECT_EQ(town.faults(), "");
}

// C-STORE-2
TEST(Food, AStoreNeedsHalfItsWorkers) {
  Town town = with_two_granaries();
  town.work(near_store).workers = 3;
  town.work(far_store).workers = 2;
  EXPECT_TRUE(accepts(town.rules, town.state, town.at(near_store), town.good("wheat")));
  EXPECT_FALSE(accepts(town.rules, town.state, town.at(far_store), town.good("wheat")));
}

// C-STORE-3
TEST(Food, AGranaryHaulsNothingUntilItIsToldToEmpty) {
  Town town = with_two_granaries();
  town.stock(near_store, "wheat", 300);
  town.pass_days(20);
  EXPECT_EQ(town.units(near_store, "wheat"), 300);
  town.order(EmptyStore{town.at(near_store).id, true});
  town.pass_days(30);
  EXPECT_EQ(town.units(far_store, "wheat"), 300);
}

// C-STORE-4
TEST(Food, AGettingGranaryFetchesEightLoadsButNeverFromAnotherThatGets) {
  Town town = with_two_granaries();
  town.stock(far_store, "wheat", 1200);
  town.order(OrderStore{town.at(near_store).id, town.good("wheat"), StoreOrder::get});
  town.pass_until([&] { return town.units(near_store, "wheat") > 0; });
  EXPECT_EQ(town.units(near_store, "wheat"), 800);

  town.order(OrderStore{town.at(far_store).id, town.good("wheat"), StoreOrder::get});
  town.pass_days(30);
  EXPECT_EQ(town.units(near_store, "wheat"), 800);
  EXPECT_EQ(town.units(far_store, "wheat"), 400);
}

// C-USE-5
TEST(Food, ABuyerBringsWholeLoadsOfTheMostPressingFood) {
  Town town = with_two_granaries("market");
  EXPECT_EQ(town.trouble(farm), "city-idle-no-food");

  town.stock(farm, "wheat", 150);
  town.stock(near_store, "wheat", 1000);
  town.stock(far_store, "fruit", 1000);
  town.pass_until([&] { return units_in(town.work(farm).stock) > 150; });
  EXPECT_EQ(town.work(farm).stock, (Stock{150, 0, 600, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}));
  town.pass_days(30);
  EXPECT_EQ(town.units(farm, "wheat"), 750);
}

}  // namespace
}  // namespace limes::city
