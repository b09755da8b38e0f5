#include "../town.hpp"
#include "city/houses/levels.hpp"
#include "city/houses/needs.hpp"
#include "city/houses/welfare.hpp"
#include "city/layout/layout.hpp"

namespace limes::city {
namespace {

/// Houses need nothing. Those of one level, counted from 1, rise or else fail; the rest stay.
Rules only_level_moves(int level, bool rises) {
  Rules rules = quiet_rules();
  rules.housing = rules_with().housing;
  for (HouseLevel& one : rules.houses) {
    one.needs = {};
    one.decline_at = -1000;
  }
  HouseLevel& moving = rules.houses[LevelId{level - 1}];
  (rises ? moving.grow_at : moving.decline_at) = rises ? -1000 : 1000;
  return rules;
}

void settle_square(Town& town, Rect site, int people, int level) {
  town.settle(site.corner(), people, level);
  resize_building(town.rules, town.state, town.at(site.corner()), site);
  settle_layout(town.rules, town.state);
}

// C-HOUSE-6
TEST(Growth, PrefersHousesThenClearLandThenGardensWhateverTheDirection) {
  const auto grown = [](const auto& prepare) {
    Town town(only_level_moves(10, true));
    town.settle({10, 12}, 20, 10);
    prepare(town);
    town.pass_days(1);
    EXPECT_EQ(town.faults(), "");
    return town.at({10, 12}).footprint;
  };
  EXPECT_EQ(grown([](Town&) {}), (Rect{10, 12, 2, 2}));
  EXPECT_EQ(grown([](Town& town) { town.build("garden", {11, 13}); }), (Rect{9, 11, 2, 2}));
  EXPECT_EQ(grown([](Town& town) {
              town.drag("garden", {9, 11}, {11, 13});
            }),
            (Rect{10, 12, 2, 2}));
  EXPECT_EQ(grown([](Town& town) {
              for (const Point at : {Point{10, 11}, Point{11, 11}, Point{11, 12}}) {
                town.settle(at, 3, 4);
              }
            }),
            (Rect{10, 11, 2, 2}));
}

// C-HOUSE-6
TEST(Growth, TakesInItsNeighboursPeopleAndGoods) {
  Town town(only_level_moves(10, true));
  for (const Point at : Rect{10, 11, 2, 2}) {
    town.settle(at, 20, 10);
    town.stock(at, "oil", 3);
  }
  town.pass_days(1);
  ASSERT_EQ(town.state.buildings.size(), 1U);
  EXPECT_EQ(town.house({11, 12}).level, LevelId{10});
  EXPECT_EQ(town.house({11, 12}).residents.size(), 80U);
  EXPECT_EQ(town.house({11, 12}).stock[town.good("oil")], 12);
}

// C-HOUSE-6
TEST(Growth, WaitsForRoomAndSaysSo) {
  Town town(only_level_moves(14, true));
  settle_square(town, {10, 11, 2, 2}, 40, 14);
  town.build("small_statue", {9, 12});
  settle_square(town, {12, 11, 2, 2}, 40, 11);
  town.pass_days(5);
  EXPECT_EQ(town.at({10, 11}).footprint.width, 2);
  EXPECT_EQ(town.inspect({10, 11}).house.value().lacks.at(0).id, "city-lacks-room");

  town.clear({9, 12});
  town.pass_days(1);
  EXPECT_EQ(town.at({10, 11}).footprint, (Rect{9, 11, 3, 3}));
}

// C-HOUSE-6
TEST(Growth, BreaksUpALargerNeighbourWhereTheRulesAllow) {
  Rules rules = only_level_moves(14, true);
  rules.housing.breaks_up_neighbours = true;
  Town town(rules);
  settle_square(town, {10, 11, 2, 2}, 40, 14);
  town.build("small_statue", {9, 12});
  settle_square(town, {12, 11, 2, 2}, 40, 11);
  town.pass_days(1);
  EXPECT_EQ(town.at({10, 11}).footprint, (Rect{10, 11, 3, 3}));
  EXPECT_EQ(town.house({10, 11}).residents.size(), 60U);
  EXPECT_EQ(town.house({13, 11}).level, LevelId{9});
  EXPECT_EQ(town.faults(), "");
}

// C-HOUSE-7
TEST(Growth, ADecliningHouseSplitsAndKeepsEveryResident) {
  struct Case {
    int level, side, pieces, north_side;
  };
  for (const Case one : {Case{11, 2, 4, 1}, Case{15, 3, 6, 2}, Case{19, 4, 8, 3}}) {
    Town town(only_level_moves(one.level, false));
    const Rect site{10, 11, one.side, one.side};
    settle_square(town, site, 2 * one.pieces + 1, one.level);
    town.settle(site.corner(), 2, one.level, 80);
    town.stock(site.corner(), "wheat", 10 * one.pieces + 3);
    town.pass_days(3);

    ASSERT_EQ(count_of(town.state.buildings), one.pieces);
    const Building& north = town.at(site.corner());
    EXPECT_EQ(north.footprint.width, one.north_side);
    EXPECT_EQ(north.house->level, LevelId{one.level - 2});
    EXPECT_EQ(north.house->residents, (Ages{30, 30, 30, 30, 80}));
    EXPECT_EQ(units_in(north.house->stock), 13);
    EXPECT_EQ(town.house({10 + one.north_side, 11}).residents, (Ages{30, 80}));
    const House& last = town.house({site.right() - 1, site.bottom() - 1});
    EXPECT_EQ(last.level, LevelId{9});
    EXPECT_EQ(units_in(last.stock), 10);
    EXPECT_EQ(town.faults(), "");
  }
}

// C-HOUSE-2, C-FUN-2
TEST(Growth, ServicesAddUpAsTheNeedsCountThem) {
  Town town(quiet_rules());
  const Point at{5, 9};
  town.settle(at, 5);
  const auto has = [&](Need need, std::string_view service) {
    town.serve(at, service);
    return supplies_of(town.rules, town.state, {}, town.at(at))[need];
  };
  EXPECT_EQ(has(Need::education, "academy"), 0);
  EXPECT_EQ(has(Need::education, "library"), 1);
  EXPECT_EQ(has(Need::education, "school"), 3);
  EXPECT_EQ(has(Need::medicine, "hospital"), 1);
  EXPECT_EQ(has(Need::medicine, "clinic"), 2);
  EXPECT_EQ(has(Need::entertainment, "colosseum"), 15);
  EXPECT_EQ(has(Need::entertainment, "colosseum_full_bill"), 25);
  EXPECT_EQ(has(Need::entertainment, "hippodrome"), 55);
}

// C-USE-4
TEST(Growth, AHouseLeftAloneFailsOnTheDayThatAServiceLapses) {
  Rules rules = only_level_moves(1, false);
  rules.houses[LevelId{3}].needs.gods = 1;
  Town town(rules);
  town.settle({5, 9}, 5, 4);
  town.house({5, 9}).served_until[town.service("mars")] = 100;
  town.pass_days(100);
  EXPECT_EQ(town.house({5, 9}).failing_days, 0);
  town.pass_days(3);
  EXPECT_EQ(town.house({5, 9}).level, LevelId{2});
}

// C-USE-2
TEST(Growth, AHouseUsesOneOfEachWareThatItNeedsOnDaysZeroAndSeven) {
  Town town(quiet_rules());
  town.settle({5, 9}, 1, 10);
  for (const char* ware : {"pottery", "furniture", "oil"}) town.stock({5, 9}, ware, 5);
  const auto left = [&](const char* ware) { return town.house({5, 9}).stock[town.good(ware)]; };
  town.pass_days(7);
  EXPECT_EQ(left("pottery"), 4);
  town.pass_days(9);
  EXPECT_EQ((std::array{left("pottery"), left("furniture"), left("oil")}), (std::array{3, 3, 5}));
}

}  // namespace
}  // namespace limes::city
