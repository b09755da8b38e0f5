#include "caesar3/importing.hpp"

namespace limes::import::caesar3 {
namespace {

using city::Terrain;
using made::MapFile;

TEST(Caesar3Map, CarriesTheGround) {
  MapFile map;
  map.tile({0, 0}, 0x0001).tile({39, 19}, 0x0004).tile({3, 1}, 0x0202, 2).tile({4, 1}, 0x0600, 1);
  map.tile({5, 1}, 0x0840).tile({6, 1}, 0x0010).tile({7, 1}, 0x0002);
  const city::State town = must(opened(map)).state;

  const auto tile = [&](int x, int y) { return town.land.tiles[{x, y}]; };
  EXPECT_EQ(town.bounds(), (Rect{0, 0, 40, 20}));
  EXPECT_EQ(tile(0, 0).terrain, Terrain::trees);
  EXPECT_EQ(tile(39, 19).terrain, Terrain::water);
  EXPECT_EQ(tile(3, 1).terrain, Terrain::slope);
  EXPECT_EQ(tile(3, 1).elevation, 2);
  EXPECT_EQ(tile(4, 1).terrain, Terrain::ramp);
  EXPECT_TRUE(tile(5, 1).meadow);
  EXPECT_EQ((town.lots[{5, 1}].way), city::Way::road);
  EXPECT_EQ(tile(6, 1).terrain, Terrain::scrub);
  EXPECT_EQ(tile(7, 1).terrain, Terrain::rock);
  EXPECT_EQ(town.land.entry, (Point{39, 10})) << "an unset entry is the middle of one side";
  EXPECT_EQ(town.land.exit, town.land.entry);
}

TEST(Caesar3Map, CarriesTheTerms) {
  using namespace std::string_view_literals;
  MapFile map;
  map.terms().word(0, -50).number(376, 7000).number(1676, 900).byte(1704, 2).word(1014, 4);
  map.terms().text(404, "Port\0leftover"sv).text(468, "F\xFCr \x81\x93Rom\x94");
  map.terms().number(1572, 30).number(1576, 40).byte(1589, 1).number(1616, 1).number(1620, 2500);
  map.terms().number(1592, 1).number(1596, 25).word(1472 + 2 * 42, 0).number(1468, 1);
  map.terms().word(1472 + 2 * 7, 0);
  const city::State town = must(opened(map)).state;

  EXPECT_EQ(town.name, "Ostia");
  EXPECT_EQ(town.briefing, "Port\n\nFür “Rom”");
  EXPECT_EQ(town.start_year, -50);
  EXPECT_EQ(town.finance.treasury(), 7000);
  EXPECT_EQ(town.finance.rescue_sum, 900);
  EXPECT_EQ(town.climate, city::Climate::desert);
  EXPECT_EQ(town_rules().ranks[town.script.rank].key, "quaestor");
  EXPECT_TRUE(town.script.rome_feeds);
  EXPECT_EQ(town.goals.ratings.culture, 0) << "its switch is off";
  EXPECT_EQ(town.goals.ratings.prosperity, 40);
  EXPECT_EQ(town.goals.population, 2500);
  EXPECT_EQ(town.goals.years, 25);
  EXPECT_FALSE(town.goals.survival);
  ASSERT_EQ(town.charter.withheld.size(), 1U) << "housing is allowed whatever its slot says";
  EXPECT_EQ(town.charter.withheld.front(), building_type("well"));

  map.terms().number(1592, 0).number(1600, 1).number(1604, 12);
  EXPECT_EQ(must(opened(map)).state.goals.years, 12);
  EXPECT_TRUE(must(opened(map)).state.goals.survival);
  map.terms().word(1012, 1);
  EXPECT_EQ(must(opened(map)).state.goals.population, 0) << "open play has no goals";
}

// C-FAV-3, C-WAR-2, C-EVENT-1, C-WALK-13
TEST(Caesar3Map, SchedulesItsEvents) {
  MapFile map;
  map.terms().word(14, 2).word(54, 15).word(94, 10).word(134, 3).byte(1348, 8);
  map.terms().word(16, 4).word(56, 16).word(96, 500).word(136, 1);
  map.terms().word(174, 5).word(214, 1).word(254, 20).word(294, 1).word(1638, 39).word(1654, 4);
  map.terms().word(1152, 3).byte(1212, 7).byte(1232, 20).number(1304, 1);
  map.terms().word(1016, 6).word(1024, 7).byte(1704, 1).word(1316, 8).word(1332, 9);
  const city::State town = must(opened(map.tile({8, 9}, 0x0004))).state;

  ASSERT_EQ(town.script.requests.size(), 2U);
  const city::Request& request = town.script.requests[0];
  EXPECT_TRUE(request.month >= 24 + 2 && request.month <= 24 + 9) << request.month;
  EXPECT_EQ(request.good, good("pottery"));
  EXPECT_EQ(std::tuple(request.amount, request.months_allowed, request.reward),
            std::tuple(10, 36, 8));
  EXPECT_EQ(town.script.requests[1].demand, city::Demand::money);

  const city::Invasion& invasion = town.region.invasions.at(0);
  EXPECT_EQ(std::tuple(invasion.month / 12, invasion.size, invasion.uprising),
            std::tuple(5, 20, true));
  EXPECT_EQ(invasion.entry, (Point{39, 4}));
  EXPECT_EQ(town.region.price_changes.at(0).good, good("wine"));
  EXPECT_EQ(town.region.price_changes.at(0).export_change, -20);
  EXPECT_EQ(town.region.fishing_grounds.at(0).at, (Point{8, 9}));
  EXPECT_EQ(town_rules().events[town.script.events.at(0)].key, "bad_water");
  EXPECT_EQ(town_rules().walkers[town.script.herds.at(0).animal].key, "wolf");
}

// C-TRADE-1
TEST(Caesar3Map, TakesItsPartnersFromTheFilesBesideIt) {
  MapFile map;
  map.terms().word(4, 3).text(404, "\xD0\xE8\xEC");
  for (const int slot : {0, 1}) {
    map.terms().word(1032 + 2 * slot, 2 - slot).byte(1092 + slot, 12).byte(1112 + slot, 4);
    map.terms().byte(1132 + slot, 1);
  }
  const std::string names = made::strings_file({{21, {"Roma", "\xCA\xE0\xEF\xF3\xFF", "Tarsus"}}});
  const Town town = must(opened(map, {{"C32.EMP", made::layouts_file()}, {"c3.rus", names}}));

  const std::vector<city::Partner>& partners = town.state.region.partners;
  ASSERT_EQ(partners.size(), 2U);
  EXPECT_EQ(partners[0].name, "Капуя");
  EXPECT_EQ(std::tuple(partners[0].by_sea, partners[0].open, partners[0].opening_cost),
            std::tuple(true, false, 800));
  EXPECT_EQ(partners[0].buys.at(0).good, good("pottery"));
  EXPECT_EQ(partners[0].buys.at(0).loads, 40) << "the first mask that has it wins";
  EXPECT_EQ(partners[0].sells.at(0).good, good("marble"));
  EXPECT_EQ(partners[0].sells.at(0).loads, 15);
  EXPECT_EQ(std::tuple(partners[1].name, partners[1].by_sea, partners[1].open),
            std::tuple("Tarsus", false, true));
  EXPECT_EQ(town.state.region.quota_changes.at(0).loads, 25);
  EXPECT_EQ(town.state.region.quota_changes.at(1).loads, 40);

  EXPECT_EQ(town.state.briefing, "Рим") << "the archive tells the code page";
  EXPECT_FALSE(town.state.charter.withheld.contains(building_type("clay_pit")));
  EXPECT_TRUE(town.state.charter.withheld.contains(building_type("iron_mine")));
  EXPECT_EQ(in_brief(town.left_out), "later-trade-cities=1");
}

TEST(Caesar3Map, HasPartnersForEveryGoodWithoutItsEmpire) {
  const Town town = must(opened(MapFile(), {{"c32.emp", "short"}}));
  IdSet<city::Good> sold;
  for (const city::Partner& partner : town.state.region.partners) {
    EXPECT_FALSE(partner.by_sea) << "the map has no river";
    for (const city::Quota& quota : partner.sells) sold.add(quota.good);
  }
  EXPECT_EQ(sold.size(), town_rules().goods.size());
  EXPECT_EQ(in_brief(town.left_out),
            "file=c32.emp=it is truncated: it should have 513280 bytes, and has 5 trade-cities");
}

TEST(Caesar3Map, ListsAllThatItLeavesOut) {
  MapFile map;
  EXPECT_EQ(in_brief(must(opened(map)).left_out), "trade-cities");

  map.terms().word(214, 2).word(254, 9).word(216, 4).word(256, 9).word(1032, 4).byte(1092, 1);
  for (const int flag : {1272, 1280, 1592, 1596, 1600, 1608, 1680}) map.terms().number(flag, 1);
  EXPECT_EQ(in_brief(must(opened(map.tile({1, 1}, 0x0008))).left_out),
            "trade-cities quota-changes=1 distant-battles=1 nation-and-aims-of-invaders earthquake "
            "gladiator-revolt change-of-emperor milestones survival-goal tiles-of-natives=1");
}

TEST(Caesar3Map, RefusesOtherFilesByName) {
  const auto refusal = [](const std::string& bytes) {
    return error_of(import_town(town_rules(), {"a.map", bytes}, {}));
  };
  const std::string whole = MapFile().bytes;
  EXPECT_TRUE(refusal("").starts_with("it is truncated"));
  EXPECT_TRUE(refusal(whole.substr(1)).starts_with("it is truncated"));
  EXPECT_TRUE(refusal(whole + '\0').starts_with("it is corrupt"));
  EXPECT_TRUE(refusal("VERSION" + whole.substr(7)).starts_with("it is an Augustus scenario"));
}

TEST(Caesar3Map, NamesWhatIsCorrupt) {
  const auto refusal = [](int offset, int value) {
    MapFile map;
    map.terms().number(offset, value);
    return error_of(opened(map));
  };
  EXPECT_EQ(refusal(388, 102),
            "it is corrupt: a map of 102×20 from cell 11563 does not fit its grid");
  EXPECT_EQ(refusal(1628, 40), "it is corrupt: its entry point (40, 0) is off the map");
  EXPECT_EQ(refusal(1704, 3), "it is corrupt: its climate cannot be 3");
  EXPECT_EQ(refusal(376, -5), "it is corrupt: its funds cannot be -5");
  EXPECT_EQ(error_of(opened(MapFile().tile({2, 3}, 0, 200))),
            "it is corrupt: a tile's height cannot be 200");
}

TEST(Caesar3Map, DamageGivesARefusalOrASoundTown) {
  Random random(1);
  int towns = 0;
  for (int trial = 0; trial < 100; ++trial) {
    MapFile map;
    for (int blow = 0; blow < 10; ++blow) {
      const int offset = random.below(1720);
      map.terms().byte(offset, random.below(256));
      const Point at{blow, random.below(20)};
      map.tile(at, random.below(0x10000));
    }
    if (Result<Town> town = opened(map)) {
      EXPECT_EQ(fault_after_days(town->state, 1), "") << "trial " << trial;
      ++towns;
    }
  }
  EXPECT_GT(towns, 0);
}

}  // namespace
}  // namespace limes::import::caesar3
