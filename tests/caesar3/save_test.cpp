#include "caesar3/importing.hpp"
#include "import/common/implode.hpp"

namespace limes::import::caesar3 {
namespace {

using made::SaveFile;

/// It started in 50 BC, and is now at noon on day 3 of April in 48 BC.
SaveFile save_in_play() {
  SaveFile save;
  save.terms().word(0, -50);
  save.piece(28).number(0, 24).number(4, 3).number(8, 3).number(12, -48);
  return save;
}

constexpr int months_played = 27;
constexpr int days_played = 16 * months_played + 3;

TEST(Caesar3Save, UnpacksAStreamToItsExactSize) {
  using namespace std::string_view_literals;
  const std::string_view stream = "\x00\x04\x82\x24\x25\x8f\x80\x7f"sv;
  EXPECT_EQ(explode(stream, 13), "AIAIAIAIAIAIA");
  EXPECT_EQ(explode(stream, 12), std::nullopt);
  EXPECT_EQ(explode(stream, 14), std::nullopt);
  for (std::size_t length = 0; length < stream.size(); ++length) {
    EXPECT_EQ(explode(stream.substr(0, length), 13), std::nullopt) << length;
  }
}

TEST(Caesar3Save, CarriesWhatIsLaidOnTheGround) {
  using city::Cover;
  using city::Way;
  SaveFile save;
  save.tile({0, 0}, 0x0040).tile({1, 0}, 0x0140).tile({2, 0}, 0x0020).tile({3, 0}, 0x4000);
  save.tile({4, 0}, 0x1000).tile({5, 0}, 0x0044).tile({6, 0}, 0x0044);
  save.piece(9).byte(made::cell_of({0, 0}), 0x80);
  save.piece(10).byte(made::cell_of({5, 0}), 6).byte(made::cell_of({6, 0}), 7);
  const city::State town = must(opened(save)).state;

  const std::vector<city::Lot> lots(town.lots.cells.begin(), town.lots.cells.begin() + 7);
  EXPECT_TRUE(lots == (std::vector<city::Lot>{{Way::plaza},
                                              {Way::road, Cover::aqueduct},
                                              {Way::none, Cover::garden},
                                              {Way::none, Cover::wall},
                                              {Way::none, Cover::rubble},
                                              {Way::bridge},
                                              {Way::ship_bridge}}));
}

TEST(Caesar3Save, CarriesHousesWithTheirPeople) {
  SaveFile save = save_in_play();
  save.building(19, {2, 2}, 2).word(22, 4).word(74, 60).word(88, 8).byte(96, 40).byte(126, 77);
  save.building(10, {8, 2}, 1);
  save.building(19, {9, 2}, 1).byte(0, 6);
  save.city().word(27'736 + 2 * 7, 1).word(27'736 + 2 * 30, 3);
  const city::State town = must(opened(save)).state;

  ASSERT_EQ(town.buildings.size(), 2U) << "a demolished record is not a building";
  const city::House& house = *town.building_at({3, 3})->house;
  EXPECT_EQ(town_rules().houses[house.level].key, "medium_insula");
  EXPECT_EQ(house.residents, (city::Ages{7, 30, 30, 30}));
  EXPECT_EQ(house.stock[good("wheat")], 60);
  EXPECT_EQ(house.stock[good("pottery")], 8);
  EXPECT_EQ(house.served_until[*town_rules().services.find("school")], days_played + 40);
  EXPECT_EQ(house.sentiment, 77);
  EXPECT_FALSE(town.building_at({8, 2})->inhabited());
}

// C-STORE-1, C-STORE-3, C-PROD-3
TEST(Caesar3Save, CarriesStocksAndOrders) {
  SaveFile save = save_in_play();
  save.building(72, {0, 0}, 1).word(50, 2).byte(125, 5).word(56, 6);
  for (int bay = 1; bay <= 8; ++bay) {
    const made::Fields record = save.building(73, {bay % 3, bay / 3}, 1);
    record.word(48, bay).word(50, bay < 8 ? bay + 2 : 0);
    if (bay <= 2) record.word(12, 12).word(52, 2 + bay);
  }
  save.piece(64, 32 * 5).byte(10 + 12, 2).byte(10 + 1, 1);
  save.building(71, {4, 0}, 3).word(76, 1900).word(76 + 2 * 6, 500).byte(125, 6);
  save.piece(64, 32 * 6).byte(9, 1);
  save.building(114, {8, 0}, 2).word(52, 2).word(74, 100).word(56, 10);
  save.building(70, {11, 0}, 2).word(76 + 2 * 4, 150);
  const city::State town = must(opened(save)).state;

  const auto work_at = [&](int x) { return *town.building_at({x, 1})->work; };
  EXPECT_EQ(work_at(2).stock[good("marble")], 700);
  EXPECT_EQ(work_at(2).orders[good("marble")], city::StoreOrder::get);
  EXPECT_EQ(work_at(2).orders[good("wheat")], city::StoreOrder::refuse);
  EXPECT_EQ(city::units_in(work_at(4).stock), 500);
  EXPECT_EQ(work_at(4).stock[good("meat")], 500);
  EXPECT_TRUE(work_at(4).emptying);
  EXPECT_EQ(work_at(8).stock[good("clay")], 200);
  EXPECT_EQ(work_at(8).progress, 1920 * 10 / 4);
  EXPECT_EQ(work_at(11).stock[good("wine")], 150);
}

// C-WAR-1
TEST(Caesar3Save, JoinsTheRecordsOfAFortAndAHippodrome) {
  SaveFile save = save_in_play();
  save.building(57, {2, 2}, 3).word(12, 12).word(50, 2);
  save.building(54, {5, 1}, 4).word(48, 1);
  save.piece(20, 128).byte(0, 1).word(6, 1).byte(40, 11);
  for (int part = 0; part < 3; ++part) {
    save.building(32, {10 + 5 * part, 10}, 5).word(48, part == 0 ? 0 : 2 + part);
  }
  const city::State town = must(opened(save)).state;

  const city::Building& fort = *town.building_at({2, 2});
  EXPECT_EQ(fort.type, building_type("cavalry_fort"));
  EXPECT_EQ(fort.garrison->men, 11);
  EXPECT_EQ(fort.annex, town.building_at({8, 4})->id);
  EXPECT_EQ(town.building_at({24, 14})->footprint, (Rect{10, 10, 15, 5}));
}

TEST(Caesar3Save, CarriesTheGovernment) {
  SaveFile save = save_in_play();
  save.city().number(18'080, -120).number(18'076, 9).number(29'016, 34).number(18'092, 66);
  save.city().number(34'848, 21).number(34'852, 22).number(34'856, 23).number(35'172, 410);
  save.city().number(29'160, 12).byte(35'054, 35).byte(35'059, 7).number(35'092, 18);
  save.city().number(35'344, 2).number(35'348, 1).number(35'352, 4).number(28'812 + 20 * 3, 1);
  save.city().word(28'254 + 2 * 8, 2).word(28'286 + 2 * 8, 6).word(28'318 + 2 * 11, 1);
  const city::State town = must(opened(save)).state;
  const city::Rules& rules = town_rules();

  EXPECT_EQ(town.tick, 25 * days_played + 12);
  EXPECT_EQ(city::date_of(rules, town).year, -48);
  EXPECT_EQ(std::tuple(town.finance.treasury(), town.finance.tax_rate, town.finance.wage),
            std::tuple(-120, 9, 34));
  EXPECT_EQ(std::tuple(town.ratings.prosperity, town.ratings.peace, town.ratings.favour),
            std::tuple(21, 22, 23));
  EXPECT_EQ(town.health, 66);
  EXPECT_EQ(town.career.savings, 410);
  EXPECT_EQ(rules.ranks[town.career.salary].key, "quaestor");
  const city::Temper& neptune = town.religion.gods[*rules.gods.find("neptune")];
  EXPECT_EQ(std::tuple(neptune.mood, neptune.wrath, neptune.months_since_festival),
            std::tuple(35, 7, 18));
  EXPECT_EQ(rules.gods[town.religion.festival.value().god].key, "venus");
  EXPECT_EQ(rules.sectors[town.labour.ranked.at(0)].key, "water");
  EXPECT_EQ(town.trade.policies[good("oil")].mode, city::TradeMode::exporting);
  EXPECT_EQ(town.trade.policies[good("oil")].reserve, 6);
  EXPECT_TRUE(town.labour.shut_down.contains(building_type("clay_pit")));
}

// C-FAV-3, C-WAR-2
TEST(Caesar3Save, TakesUpEventsWhereTheyStood) {
  SaveFile save = save_in_play();
  const auto request = [&](int slot, int year, int stage, int months_left) {
    save.terms().word(14 + 2 * slot, year).word(54 + 2 * slot, 8).word(94 + 2 * slot, 5);
    save.terms().word(134 + 2 * slot, 2).byte(1388 + slot, 2).byte(1408 + slot, stage);
    save.terms().byte(1428 + slot, year <= 2 && stage < 2 ? 1 : 0).byte(1448 + slot, months_left);
  };
  request(0, 0, 5, 0);
  request(1, 1, 0, 11);
  request(2, 0, 1, 23);
  request(3, 2, 2, 3);
  request(4, 6, 0, 24);
  for (const int slot : {0, 1}) {
    save.terms().word(174 + 2 * slot, 2).word(214 + 2 * slot, 2).word(254 + 2 * slot, 16);
    save.terms().word(294 + 2 * slot, 8).byte(1368 + slot, 3 + slot);
  }
  const city::State town = must(opened(save)).state;

  const std::vector<city::OpenRequest>& open = town.career.requests;
  ASSERT_EQ(open.size(), 3U);
  EXPECT_EQ(std::tuple(open[0].deadline(), open[0].late), std::tuple(months_played + 11, false));
  EXPECT_EQ(std::tuple(open[1].deadline(), open[1].late), std::tuple(months_played - 1, true));
  EXPECT_EQ(open[2].arrives, months_played + 3);
  ASSERT_EQ(town.script.requests.size(), 1U);
  EXPECT_EQ(town.script.requests[0].month, 74);
  ASSERT_EQ(town.region.invasions.size(), 1U) << "this month's has come already";
  EXPECT_EQ(town.region.invasions[0].month, months_played + 1);
}

TEST(Caesar3Save, ListsAllThatItLeavesOut) {
  SaveFile save = save_in_play();
  save.building(88, {1, 1}, 1);
  save.building(80, {3, 1}, 2);
  save.building(92, {6, 1}, 1);
  save.building(92, {6, 1}, 1);
  save.piece(17, 128).byte(14, 1).byte(10, 4);
  save.piece(17, 256).byte(14, 1).byte(10, 50);
  save.piece(36).byte(0, 1).byte(2, 2);
  save.terms().number(1608, 1).number(1612, 1).number(1272, 1).number(1276, 3);
  EXPECT_EQ(in_brief(must(opened(save)).left_out),
            "names-of-trade-cities=1 gladiator-revolt natives=1 mission-posts=1 "
            "overlapping-buildings=1 attackers=1 walkers=1 accounts-and-messages")
      << "the earthquake is past";
}

TEST(Caesar3Save, IsRefusedByName) {
  const auto refusal = [](const std::string& bytes) {
    return error_of(import_town(town_rules(), {"a.sav", bytes}, {}));
  };
  const std::string whole = SaveFile().bytes();
  EXPECT_EQ(refusal(whole + "four"), "no error");
  EXPECT_EQ(refusal(whole + "five!"), "it is corrupt: 5 bytes follow its last piece");
  EXPECT_EQ(refusal(whole.substr(0, 9000)), "it is truncated: it ends in piece 3 of 83");
  EXPECT_EQ(refusal(whole.substr(0, whole.size() - 1)),
            "it is truncated: it ends in piece 83 of 83");

  const auto with_number = [&](int offset, int value) {
    std::string bytes = whole;
    made::Fields{bytes}.number(offset, value);
    return refusal(bytes);
  };
  EXPECT_TRUE(with_number(4, 136).starts_with("it is an Augustus saved game"));
  EXPECT_EQ(with_number(8, 50), "it is corrupt: piece 3 cannot be unpacked");
  EXPECT_EQ(with_number(8, -7), "it is corrupt: piece 3 cannot be -7 bytes long");
}

TEST(Caesar3Save, NamesABuildingThatCannotBe) {
  const auto refusal = [](int type, Point at, int side) {
    SaveFile save;
    save.building(type, at, side);
    return error_of(opened(save));
  };
  EXPECT_EQ(refusal(200, {1, 1}, 1), "it is corrupt: a building's type cannot be 200");
  EXPECT_EQ(refusal(71, {38, 1}, 3), "it is corrupt: building 1 is off the map");
  EXPECT_EQ(refusal(71, {1, 1}, 2), "it is corrupt: no building of type 71 is 2×2, as at (1, 1)");
  EXPECT_EQ(refusal(72, {1, 1}, 1), "it is corrupt: a warehouse's next bay cannot be 0");
}

}  // namespace
}  // namespace limes::import::caesar3
