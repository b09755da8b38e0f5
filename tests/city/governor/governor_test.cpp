#include <gtest/gtest.h>

#include "city/layout/demolition.hpp"
#include "city/layout/grounds.hpp"
#include "city/layout/layout.hpp"
#include "city/layout/paths.hpp"
#include "city/town.hpp"
#include "city/work/depots.hpp"

namespace limes::city {
namespace {

void appoint(Town& town, std::string_view focus = "balanced") {
  town.order(AppointGovernor{town.rules.focuses.find(focus).value()});
}

/// As a campaign founds it, with the grants of a city of that size.
Town chartered(const Landscape& landscape, int cap) {
  const Rules rules = rules_with("campaign");
  Scenario scenario = make_scenario(rules, landscape);
  scenario.funds = 0;
  Town town(rules, scenario);
  grant(town.state, 2000 + cap * 1000 / 400);
  town.state.charter.population_cap = cap;
  return town;
}

Town governed(Seed seed, int cap, int years, std::string_view focus = "balanced") {
  Town town = chartered(campaign_ground(seed), cap);
  appoint(town, focus);
  town.pass_years(years);
  return town;
}

int number_of(const Town& town, std::string_view key) {
  return count_of(town.state.caches.by_type[town.type(key)]);
}

int housed_in(const Town& town, std::string_view level) {
  return people_housed(town.state, town.rules.houses.find(level).value());
}

/// Where an attacker could come from the entry, stepping diagonally too, with nothing broken down.
Grid<std::uint8_t> outside_the_walls(const Town& town) {
  const State& state = town.state;
  Grid<std::uint8_t> shut(state.lots.width, state.lots.height);
  for (const Point at : tiles_along(state.circuit.value().start, state.circuit->path)) {
    const bool dry = can_bear_buildings(state.land.tiles[at].terrain);
    const Cover cover = state.lots[at].cover;
    shut[at] =
        !dry || state.building_at(at) || cover == Cover::wall || cover == Cover::aqueduct ? 1 : 0;
  }
  Grid<std::uint8_t> outside(shut.width, shut.height);
  for (std::vector<Point> front{state.land.entry}; !front.empty();) {
    const Point at = front.back();
    front.pop_back();
    if (!shut.contains(at) || shut[at] != 0 || outside[at] != 0) continue;
    outside[at] = 1;
    for (const Point step : eight_steps) front.push_back(at + step);
  }
  return outside;
}

int unwalled(const Town& town, const std::vector<BuildingId>& buildings) {
  const Grid<std::uint8_t> outside = outside_the_walls(town);
  return static_cast<int>(std::ranges::count_if(buildings, [&](BuildingId id) {
    return outside[town.state.buildings[id].footprint.centre()] != 0;
  }));
}

// G-GOV-1
TEST(Governor, GrowsAFedAndSolventTownToItsCapInEveryClimate) {
  for (const Climate climate : {Climate::central, Climate::northern, Climate::desert}) {
    Landscape landscape = campaign_ground(static_cast<int>(climate) + 1);
    landscape.climate = climate;
    Town town = chartered(landscape, 1200);
    appoint(town);
    town.pass_years(8);
    EXPECT_GE(population(town.state), 1150);
    EXPECT_GE(housed_in(town, "small_casa"), 900);
    EXPECT_GT(town.state.finance.last_year.value().profit(), 0);
    EXPECT_EQ(town.state.finance.times_rescued, 0);
    EXPECT_EQ(town.faults(), "");
  }
}

// G-GOV-1
TEST(Governor, BuildsNothingWhileThePlayerGovernsAndCarriesOnWhenHandedBack) {
  Town town = governed(4, 400, 3);
  town.order(TakeOver{});
  EXPECT_EQ(town.refusal(TakeOver{}), "city-no-governor");
  EXPECT_FALSE(snapshot_of(town.rules, town.state).governor.doing);
  town.state.charter.population_cap = 1200;
  grant(town.state, 2000);
  town.pass_years(2);
  EXPECT_EQ(town.state.finance.last_year.value().building, 0);

  EXPECT_EQ(town.refusal(AppointGovernor{{99}}), "city-unknown-focus");
  appoint(town);
  town.pass_years(6);
  EXPECT_GE(population(town.state), 1150);
}

// G-GOV-1
TEST(Governor, FollowsTheCharter) {
  Town town = chartered(campaign_ground(5), 800);
  for (const char* key : {"fountain", "reservoir", "aqueduct", "theatre", "school", "library"}) {
    town.state.charter.withheld.add(town.type(key));
  }
  appoint(town);
  town.pass_years(5);
  EXPECT_GE(housed_in(town, "large_shack"), 700);
  EXPECT_EQ(number_of(town, "fountain") + number_of(town, "theatre"), 0);
  EXPECT_GT(town.state.finance.treasury(), 0);

  town.state.charter.withheld.clear();
  town.pass_years(3);
  EXPECT_GE(housed_in(town, "small_casa"), 700);
}

// G-GOV-1
TEST(Governor, BuildsByHisFocus) {
  const Town cultured = governed(6, 1600, 8, "culture");
  const Town rich = governed(6, 1600, 8, "wealth");
  EXPECT_GT(cultured.state.ratings.culture, rich.state.ratings.culture);
  EXPECT_GT(rich.state.finance.tax_rate, cultured.state.finance.tax_rate);
  EXPECT_EQ(governed(6, 1600, 2, "caretaker").state.buildings.size(), 1U) << "the keep";
}

// G-GOV-1
TEST(Governor, KeepsOffReservedGroundUntilItIsReleased) {
  Town town = chartered(campaign_ground(7), 1200);
  const Rect west{10, 10, 33, 76};
  EXPECT_EQ(town.refusal(ReserveGround{{-1, 0}, {5, 5}}), "city-off-map");
  town.order(ReserveGround{west.corner(), {west.right() - 1, west.bottom() - 1}});
  const Grid<Lot> before = town.state.lots;
  appoint(town);
  town.pass_years(6);
  EXPECT_GE(population(town.state), 1100);
  for (const Point at : west) {
    ASSERT_TRUE(town.state.lots[at] == before[at] && !town.state.building_at(at));
  }

  town.order(ReserveGround{{20, 20}, {29, 29}, false});
  int reserved = 0;
  for (const Rect block : snapshot_of(town.rules, town.state).governor.reserved) {
    reserved += block.width * block.height;
  }
  EXPECT_EQ(reserved, 33 * 76 - 100);
}

// G-GOV-1
TEST(Governor, TakesOverAHalfBuiltTownAndDemolishesNoneOfIt) {
  for (Seed seed = 1; seed <= 4; ++seed) {
    Town town = chartered(campaign_ground(seed), 2000);
    town.drag("road", {36, 53}, {60, 53});
    town.drag("house_plot", {37, 54}, {46, 55});
    town.drag("wall", {52, 44}, {58, 44});
    town.build("temple_of_mars", {55, 51});
    town.build("small_statue", {40, 48});
    town.build("garden", {42, 57});
    town.pass_months(4);
    const State before = town.state;

    appoint(town);
    town.pass_years(4);
    raise_walls(town.rules, town.state);
    town.pass_years(6);
    for (const Point at : before.bounds()) {
      const Building* was = before.building_at(at);
      const Building* is = town.state.building_at(at);
      ASSERT_TRUE(!was || (is && is->type == was->type)) << seed;
      const Lot lot = before.lots[at];
      ASSERT_TRUE(lot.way == Way::none || town.state.lots[at].way != Way::none) << seed;

      ASSERT_TRUE(lot.cover == Cover::none || town.state.lots[at].cover == lot.cover) << seed;
    }
    EXPECT_GE(population(town.state), 1800) << seed;
    EXPECT_GE(town.house({40, 54}).level, town.rules.houses.find("small_shack").value()) << seed;
    EXPECT_EQ(town.faults(), "") << seed;
  }
}

// G-GOV-1, G-SIEGE-4
TEST(Governor, EvenAsCaretakerMendsWhatFireAndSiegeHaveTaken) {
  Town town = governed(8, 1200, 6);
  raise_walls(town.rules, town.state);
  town.pass_years(2);
  appoint(town, "caretaker");
  const int towers = number_of(town, "tower");
  ASSERT_GE(towers, 2);
  const Rect market = town.state.buildings[all_of_role(town.state, Role::market).front()].footprint;
  burn(town.rules, town.state, town.at(market.corner()).id);
  settle_layout(town.rules, town.state);
  ruin(town.rules, town.state,
       town.state.buildings[town.state.caches.houses.front()].footprint.corner());
  for (const Point at : tiles_along(town.state.circuit->start, town.state.circuit->path)) {
    if (at.x > 48) ruin(town.rules, town.state, at);
  }
  ASSERT_GT(unwalled(town, town.state.caches.houses), 0);

  town.pass_years(2);
  EXPECT_EQ(unwalled(town, town.state.caches.houses), 0);
  EXPECT_EQ(number_of(town, "tower"), towers);
  EXPECT_EQ(town.at(market.corner()).type, town.type("market"));
  EXPECT_GE(population(town.state), 1150);
  EXPECT_EQ(town.faults(), "");
}

// G-GOV-1
TEST(Governor, SellsWhatHisNeighboursBuyAndSendsWhatTheCrownAsks) {
  Town town = governed(9, 1600, 4, "industry");
  town.state.region.partners.push_back(
      {.name = "Capua", .opening_cost = 400, .buys = {{town.good("pottery"), 8}}});
  town.state.script.requests.push_back({.month = months_passed(town.rules, town.state) + 1,
                                        .good = town.good("timber"),
                                        .amount = 4,
                                        .months_allowed = 36,
                                        .reward = 10});
  const int favour = town.state.ratings.favour;
  town.pass_years(4);
  EXPECT_TRUE(town.state.region.partners.front().open);
  EXPECT_GT(town.state.finance.last_year.value().exports, 500);
  EXPECT_GE(town.state.ratings.favour, favour + 8);
}

// G-GOV-2
TEST(Governor, PaysWhatAPlayerWouldToStampTheSame) {
  Town town = chartered(campaign_ground(10), 400);
  Town players = town;
  appoint(town);
  town.pass_ticks(1);
  ASSERT_GE(town.state.governor.quarters.size(), 3U);

  grant(players.state, 10'000);
  const Rect all{16, 16, 64, 64};
  const std::string text = must(
      copy_blueprint(town.rules, town.state, all.corner(), {all.right() - 1, all.bottom() - 1}));
  players.order(Stamp{text, all.corner()});
  EXPECT_EQ(players.state.buildings.size(), town.state.buildings.size());
  EXPECT_EQ(players.state.finance.this_year.building, town.state.finance.this_year.building);
}

// G-GOV-2, G-YEAR-2
TEST(Governor, DoesTheSameHoweverTheYearIsSplitOrSaved) {
  Town whole = chartered(campaign_ground(11), 1200);
  appoint(whole);
  Town split = whole;
  whole.pass_years(3);
  for (int piece = 0; piece < 48; ++piece) {
    split.pass_ticks(300);
    split.reload();
  }
  EXPECT_EQ(split.hash(), whole.hash());
}

// G-GOV-3
TEST(Governor, KeepsHisHousesWithinTheWallsAndHisFieldsWithoutAsTheTownGrows) {
  int farms = 0;
  int farms_outside = 0;
  for (Seed seed = 12; seed <= 15; ++seed) {
    Town town = governed(seed, 800, 4);
    raise_walls(town.rules, town.state);
    EXPECT_EQ(unwalled(town, town.state.caches.houses), 0) << seed;
    town.state.charter.population_cap = 2400;
    grant(town.state, 4000);
    town.pass_years(8);
    EXPECT_GE(population(town.state), 2200) << seed;
    EXPECT_EQ(unwalled(town, town.state.caches.houses), 0) << seed;
    EXPECT_GE(number_of(town, "tower"), 4) << seed;
    farms += count_of(all_of_role(town.state, Role::farm));
    farms_outside += unwalled(town, all_of_role(town.state, Role::farm));
  }
  EXPECT_GT(2 * farms_outside, farms);
}

// G-GOV-1
TEST(Governor, FillsATownThatWasWalledAtItsFounding) {
  for (Seed seed = 20; seed < 26; ++seed) {
    Town town = chartered(campaign_ground(seed), 1200);
    raise_walls(town.rules, town.state);
    appoint(town);
    town.pass_years(12);
    EXPECT_GE(population(town.state), 1100) << seed;
    EXPECT_EQ(unwalled(town, town.state.caches.houses), 0) << seed;
  }
}

// G-GOV-3
TEST(Governor, LaysOutTheSameGroundDifferentlyForEachTown) {
  const Town first = governed(16, 1600, 4);
  Town second = chartered(campaign_ground(16), 1600);
  ++second.state.seed;
  appoint(second);
  second.pass_years(4);

  int built = 0;
  int alike = 0;
  for (const Point at : first.state.bounds()) {
    const Building* one = first.state.building_at(at);
    const Building* other = second.state.building_at(at);
    built += one ? 1 : 0;
    alike += one && other && one->type == other->type ? 1 : 0;
  }
  EXPECT_LT(2 * alike, built);
  const Quarter& centre = first.state.governor.quarters.front();
  EXPECT_EQ(first.rules.blueprints[centre.blueprint].use, BlueprintUse::centre);
}

// G-CHARTER-3
TEST(Endowment, StandsFreeBesideARoadWhoeverGovernsAndWhateverIsWithheld) {
  for (const bool by_governor : {false, true}) {
    Town town = by_governor ? governed(17, 800, 3) : chartered(campaign_ground(17), 800);
    const int treasury = town.state.finance.treasury();
    for (const char* key : {"library", "granary", "colosseum", "large_statue"}) {
      town.state.charter.withheld.add(town.type(key));
      const int before = number_of(town, key);
      EXPECT_TRUE(endow(town.rules, town.state, town.type(key))) << key;
      ASSERT_EQ(number_of(town, key), before + 1) << key;
      EXPECT_TRUE(town.state.buildings[town.state.caches.by_type[town.type(key)].back()].doors)
          << key;
    }
    EXPECT_EQ(town.state.finance.treasury(), treasury);
    EXPECT_EQ(town.faults(), "");
  }
}

// G-GROUND-2
TEST(WholeGameGround, LetsAGovernorFeedEightThousandInADesert) {
  Landscape landscape{.seed = 3, .margin = 10, .climate = Climate::desert, .keep = true};
  landscape.scenery.fill({.rock = 10});
  Town town = chartered(landscape, 8000);
  appoint(town);
  for (int year = 0; year < 25 && housed_in(town, "small_shack") < 7800; ++year) town.pass_years(1);
  EXPECT_GE(housed_in(town, "small_shack"), 7800);
}

}  // namespace
}  // namespace limes::city
