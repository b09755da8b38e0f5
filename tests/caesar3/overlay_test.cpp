#include "caesar3/importing.hpp"
#include "city/houses/growth.hpp"
#include "city/walkers/routes.hpp"

namespace limes::import::caesar3 {
namespace {

/// A road runs along row 10, from side to side.
made::SaveFile save_with_street() {
  made::SaveFile save;
  for (const Point at : Rect{0, 10, 40, 1}) save.tile(at, 0x0040);
  return save;
}

/// A house beside that road, whose people are too content to riot.
void settle(made::SaveFile& save, int type, int people) {
  save.building(type, {5, 9}, 1).word(22, people).byte(126, 60);
}

// C-WALK-3
TEST(Caesar3Overlay, OpensDoorsOntoTheLargestNetwork) {
  made::SaveFile save = save_with_street();
  save.tile({5, 7}, 0x0040).building(31, {5, 8}, 2);
  const city::State town = must(opened(save)).state;

  const city::Doors doors = town.building_at({5, 8})->doors.value();
  EXPECT_EQ(doors.exit, (Point{6, 10}));
  EXPECT_EQ(doors.entry, doors.exit);
  EXPECT_EQ(doors.patrol_entry, (Point{5, 7}));
}

// C-WALK-1, C-WALK-6
TEST(Caesar3Overlay, StopsPatrolsAtGatesAndLetsThemGoFurtherElsewhere) {
  made::SaveFile save = save_with_street();
  save.building(58, {1, 9}, 2);
  const city::State town = must(opened(save)).state;

  const city::RouteList list = city::plan_routes(town_rules(), town, {6, 10}, 10);
  ASSERT_EQ(list.routes.size(), 2U);
  EXPECT_EQ(count_of(list.routes[0].path), 10 + 12);
  EXPECT_EQ(count_of(list.routes[1].path), 3);
}

// C-HOUSE-4
TEST(Caesar3Overlay, MergesHousesWhereTheFileAllows) {
  made::SaveFile save;
  save.piece(11).byte(made::cell_of({2, 2}), 0xFC).byte(made::cell_of({3, 2}), 0x05);
  const city::State town = must(opened(save)).state;
  EXPECT_TRUE(city::lots_allow_merging(town_rules(), town, {2, 2, 2, 2}));
  EXPECT_FALSE(city::lots_allow_merging(town_rules(), town, {3, 2, 2, 2}));
}

// C-HOUSE-3
TEST(Caesar3Overlay, KeepsHousesAtTheirLevelUntilNewWalkersCanCome) {
  made::SaveFile save = save_with_street();
  save.terms().byte(1704, 1);
  settle(save, 11, 5);
  city::State town = must(opened(save)).state;

  EXPECT_EQ(fault_after_days(town, 96), "");
  EXPECT_EQ(town.building_at({5, 9})->house->level, city::LevelId{1}) << "it has no water";
  EXPECT_EQ(fault_after_days(town, 3), "");
  EXPECT_EQ(town.building_at({5, 9})->house->level, city::LevelId{0});
}

// C-USE-1
TEST(Caesar3Overlay, LetsRomeFeedTheTown) {
  for (const int fed : {0, 1}) {
    made::SaveFile save = save_with_street();
    save.terms().number(1468, fed);
    settle(save, 12, 9);
    city::State town = must(opened(save)).state;
    EXPECT_EQ(fault_after_days(town, 16), "");
    EXPECT_EQ(town.building_at({5, 9})->house->kinds_eaten, fed);
  }
}

// C-RATE-4
TEST(Caesar3Overlay, IsWonByOutlastingTheYearsOfSurvival) {
  made::MapFile map;
  map.terms().number(376, 1000).number(1600, 1).number(1604, 1);
  city::State town = must(opened(map)).state;
  EXPECT_EQ(fault_after_days(town, 191), "");
  EXPECT_EQ(town.outcome, std::nullopt);
  EXPECT_EQ(fault_after_days(town, 1), "");
  EXPECT_EQ(town.outcome, city::Outcome::won);
}

city::Rules rules_under(const std::string& mod) {
  std::vector<SourceFile> layers = limes::testing::caesar3_layers();
  layers.push_back({"mod.toml", mod});
  return must(city::read_rules(layers));
}

TEST(Caesar3Overlay, NamesARowThatAModHasTakenAway) {
  const city::Rules rules = rules_under("buildings.triumphal_arch = false");
  const std::string refusal = "it needs buildings.triumphal_arch, which a mod has taken away";
  EXPECT_EQ(error_of(import_town(rules, {"a.map", made::MapFile().bytes}, {})), refusal);
  EXPECT_EQ(error_of(import_model(rules, made::model_file())), refusal);

  EXPECT_EQ(error_of(import_model(rules_under("houses.luxury_palace = false"), made::model_file())),
            "it needs 20 houses, and a mod has left 19");
}

// C-PROD-3
TEST(Caesar3Overlay, GivesNoRawMaterialToAWorkshopThatAModLetsDoWithout) {
  made::SaveFile save;
  save.building(114, {8, 0}, 2).word(52, 2);
  const city::Rules rules =
      rules_under("goods.pottery.input = false\nbuildings.pottery_workshop.role = 'pit'");
  const city::State town = must(import_town(rules, {"a.sav", save.bytes()}, {})).state;
  EXPECT_EQ(city::units_in(town.building_at({8, 0})->work->stock), 0);
}

}  // namespace
}  // namespace limes::import::caesar3
