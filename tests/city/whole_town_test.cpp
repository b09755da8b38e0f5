#include "base/schema/json.hpp"
#include "town.hpp"

namespace limes::city {
namespace {

/// Paving, gardens, fountains, a doctor and temples, which lift a village of tents to hovels.
void improve_village(Town& town) {
  town.drag("plaza", {7, 10}, {24, 10});
  town.drag("garden", {8, 6}, {23, 7});
  town.drag("garden", {8, 13}, {15, 14});
  town.build("reservoir", {31, 20});
  town.build("reservoir", {17, 14});
  town.drag("aqueduct", {30, 21}, {18, 17});
  for (const Point at : {Point{11, 7}, Point{20, 7}, Point{12, 13}}) {
    town.clear(at);
    town.build("fountain", at);
  }
  town.build("clinic", {22, 11});
  town.build("temple_of_neptune", {2, 8});
  town.build("temple_of_mercury", {4, 8});
  town.build("temple_of_mars", {2, 11});
  town.build("temple_of_venus", {4, 11});
}

Command random_command(const Town& town, Random& random) {
  const Point from{random.between(0, 40), random.between(3, 18)};
  const Point to = from + Point{random.between(-4, 4), random.between(-2, 2)};
  const TypeId type{random.below(count_of(town.rules.buildings))};
  const std::vector<BuildingId>& stores = town.state.caches.supply.of(Role::granary).members;
  const BuildingId store = stores.empty() ? BuildingId{} : random.pick(stores);
  switch (random.below(12)) {
    case 0: return ClearLand{from, from + Point{1, 1}};
    case 1:
    case 2: return Build{town.type("road"), from, to};
    case 3:
    case 4: return Build{town.type("house_plot"), from, to};
    case 5: return OrderStore{store, GoodId{0}, static_cast<StoreOrder>(random.below(3))};
    case 6: return EmptyStore{store, random.chance(1, 3)};
    case 7: return Build{town.type(random.chance(1, 2) ? "granary" : "market"), from, from};
    default: return Build{type, from, to};
  }
}

// C-TIME-1
TEST(WholeTown, KeepsTheCalendar) {
  Town town;
  town.pass_ticks(4800 + 2 * 400 + 3 * 25 + 24);
  const Date date = date_of(town.rules, town.state);
  EXPECT_EQ((std::array{date.year, date.month, date.day}), (std::array{1, 2, 3}));
  EXPECT_EQ(ticks_left_in_year(town.rules, town.state), 4800 - 899);
}

// C-TIME-2, C-TIME-3
TEST(WholeTown, ComesOutTheSameHoweverTimeIsSplit) {
  Town whole;
  Town split;
  Random random(4);
  for (int year = 0; year < 3; ++year) {
    for (Town* town : {&whole, &split}) {
      if (year == 1) found_village(*town);
      if (year == 2) town->order(ClearLand{{1, 0}, {63, 39}});
    }
    whole.pass_years(1);
    while (split.state.tick < whole.state.tick) {
      split.pass_ticks(std::min(random.between(1, 60), whole.state.tick - split.state.tick));
    }
    EXPECT_EQ(split.hash(), whole.hash()) << year;
  }
}

TEST(WholeTown, GrowsByCommandsAloneUntilItIsFedTaxedAndPaysTribute) {
  Town town;
  found_village(town);
  town.pass_months(6);
  improve_village(town);
  town.order(SetWage{38});
  town.pass_months(78);

  const Ledger books = town.state.finance.last_year.value();
  EXPECT_GT(population(town.state), 550);
  EXPECT_GE(inhabited_houses_by_level(town.rules, town.state).at(4), 10) << "small hovels";
  EXPECT_GT(town.state.tally.consumed, 10'000);
  EXPECT_GT(town.state.health, 80);
  EXPECT_GT(books.profit(), 200);
  EXPECT_EQ(books.tribute, 150);
  EXPECT_EQ(town.faults(), "");
}

// G-TOWN-1
TEST(WholeTown, UnderACampaignsCapPaysTributeFromProfitForGenerations) {
  Town town(rules_with("campaign"));
  set_charter(town.state, {.population_cap = 400});
  found_village(town);
  improve_village(town);
  town.pass_years(2);
  for (int year = 0; year < 60; ++year) {
    town.pass_years(1);
    EXPECT_GE(town.state.finance.last_year.value().tribute_from_profit, 100) << year;
    EXPECT_NEAR(population(town.state), 390, 10) << year;
  }
}

TEST(WholeTown, StaysSoundUnderRandomChangeAndCarriesOnTheSameAfterAReload) {
  for (Seed seed = 1; seed <= 3; ++seed) {
    Town plain_run(rules_with(seed == 3 ? "caesar3" : ""));
    found_village(plain_run);
    improve_village(plain_run);
    plain_run.pass_days(80);
    Town reloaded = plain_run;
    Random random(seed);
    for (int day = 0; day < 150; ++day) {
      const Command command = random_command(plain_run, random);
      const int ticks = random.between(15, 35);
      for (Town* town : {&plain_run, &reloaded}) {
        if (check(town->rules, town->state, command)) town->order(command);
        town->pass_ticks(ticks);
      }
      ASSERT_EQ(plain_run.faults(), "") << seed << " " << day;
      ASSERT_EQ(plain_run.hash(), reloaded.hash()) << seed << " " << day;
      reloaded.reload();
    }
    EXPECT_EQ(hash_of(snapshot_of(plain_run.rules, plain_run.state)),
              hash_of(snapshot_of(reloaded.rules, reloaded.state)));
    EXPECT_GT(plain_run.state.tally.consumed, 0);
  }
}

TEST(WholeTown, TheInvariantsFindADamagedState) {
  Town sound;
  found_village(sound);
  sound.pass_days(60);
  const std::vector<void (*)(Town&)> damages{
      [](Town& town) {
        town.state.lots = {3, 3};
      },
      [](Town& town) {
        town.at({6, 9}).footprint.width = 2'000'000'000;
      },
      [](Town& town) {
        town.at({6, 9}).footprint.y = 11;
      },
      [](Town& town) {
        town.at({6, 9}).work.reset();
      },
      [](Town& town) {
        town.work({6, 9}).hauler_out = 1;
      },
      [](Town& town) {
        town.work({27, 11}).stock[GoodId{0}] += 1;
      },
      [](Town& town) {
        town.house({8, 8}).residents.pop_back();
      },
      [](Town& town) {
        town.house({8, 8}).expected += 1;
      },
      [](Town& town) { town.state.walkers.at(0).path.assign(300, Heading::north); },
      [](Town& town) { town.state.walkers.at(0).due = 0; },
      [](Town& town) {
        town.state.fires.push_back({{-1, 0}});
      }};
  for (std::size_t index = 0; index < damages.size(); ++index) {
    Town town = sound;
    damages[index](town);
    EXPECT_NE(town.faults(), "") << index;
  }
}

}  // namespace
}  // namespace limes::city
