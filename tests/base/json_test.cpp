#include "base/schema/json.hpp"

#include "base/sample.hpp"
#include "base/schema/catalog.hpp"
#include "base/schema/paths.hpp"
#include "support/expect.hpp"

namespace limes::sample {
namespace {

using testing::error_of;
using testing::must;

Farm busy_farm() {
  Farm farm{.plots = Grid<Plot>(3, 2), .chores = {SowSeed{{1, 2}}, Rest{}}, .random = Random(7)};
  farm.plots[{1, 1}] = {Soil::loam, -3, Id<Crop>{1}};
  farm.hands.add({.name = "gone"});
  farm.hands.add({.name = "<b>\"Ливия\"\n"});
  farm.hands.remove(Id<Hand>{0});
  return farm;
}

TEST(Json, RoundTripsEveryKind) {
  Farm farm = busy_farm();
  Farm copy = must(from_json<Farm>(to_json(farm)));

  EXPECT_EQ(to_json(copy), to_json(farm));
  EXPECT_EQ((copy.plots[{1, 1}].height), -3);
  EXPECT_EQ(copy.hands[Id<Hand>{1}].name, "<b>\"Ливия\"\n");
  EXPECT_FALSE(copy.hands.contains(Id<Hand>{0}));
  EXPECT_EQ(copy.hands.add({}).id.value, 2);
  EXPECT_EQ(copy.random.below(1000), farm.random.below(1000));
}

TEST(Json, PacksGridsAsRunsByColumn) {
  EXPECT_EQ(to_json(busy_farm().plots),
            R"({"width":3,"height":2,"cells":{"soil":[[0,4],2,0],"height":[[0,4],-3,0],)"
            R"("crop":[[null,4],1,null]}})");
  EXPECT_TRUE(must(from_json<Grid<Plot>>(to_json(Grid<Plot>()))).cells.empty());
}

TEST(Json, TagsAVariantByItsStructsName) {
  EXPECT_EQ(to_json(busy_farm().chores),
            R"([{"type":"sow_seed","at":{"x":1,"y":2}},{"type":"rest"}])");
}

TEST(Json, ErrorsNameThePathAndTheNearestName) {
  const auto error = [](const char* text) { return error_of(from_json<std::vector<Chore>>(text)); };

  EXPECT_EQ(error(R"([{"type":"rest"},{"type":"sow_seed","at":{"x":1,"y":"2"}}])"),
            "[1].at.y must be a whole number");
  EXPECT_EQ(error(R"([{"type":"sow_sead"}])"),
            R"([0].type cannot be "sow_sead"; did you mean "sow_seed"?)");
  EXPECT_EQ(error(R"([{"type":"sow_seed","ta":{}}])"),
            R"([0] has an unknown field "ta"; did you mean "at"?)");
  EXPECT_EQ(error(R"([{"type":"sow_seed"}])"), R"([0] has no "at")");
  EXPECT_EQ(error(R"([{"type":"sow_seed","at":{"x":4294967296,"y":0}}])"),
            "[0].at.x must be from -2147483648 to 2147483647, not 4294967296");
}

TEST(Json, RefusesWhatIsPastTheLimits) {
  EXPECT_EQ(error_of(from_json<std::vector<int>>(std::string(65, '[') + std::string(65, ']'))),
            "the text is nested more than 64 deep");
  EXPECT_EQ(error_of(from_json<Packed<int>>("[[0,999999999999]]")), "the text unpacks past 512 MB");
}

TEST(Json, RefusesShapesThatWouldBeUnsafe) {
  EXPECT_EQ(error_of(from_json<Grid<int>>(R"({"width":9,"height":9,"cells":[[0,4]]})")),
            "the text does not have width × height cells");
  EXPECT_EQ(error_of(from_json<Packed<Point>>(R"({"x":[1,2],"y":[[0,9]]})")),
            "y is longer than the other columns");
  EXPECT_EQ(error_of(from_json<Packed<Soil>>("[0,3]")), "[1] must be from 0 to 2, not 3");
  EXPECT_EQ(error_of(from_json<Pool<Hand>>(R"({"next_id":1,"items":[{"id":5,"name":""}]})")),
            "the text has ids out of order");
}

TEST(Hash, FollowsEveryListedField) {
  const std::string before = hash_of(busy_farm());
  EXPECT_EQ(hash_of(busy_farm()), before);

  std::vector<Farm> changed(4, busy_farm());
  changed[0].plots[{0, 0}].height = 1;
  changed[1].hands[Id<Hand>{1}].name = "Livia";
  changed[2].chores.pop_back();
  changed[3].random.below(2);
  for (const Farm& farm : changed) EXPECT_NE(hash_of(farm), before) << to_json(farm);
}

TEST(Catalog, FindsAnIdPastItsTable) {
  Almanac almanac;
  almanac.crops.add({.key = "wheat"});
  const Farm farm = busy_farm();

  Faults faults;
  Catalog::of(almanac).check(farm, faults);
  EXPECT_EQ(error_of(verdict_on(farm, faults)), "plots.cells[4].crop names row 1 of a table of 1");
}

}  // namespace
}  // namespace limes::sample
