#include "caesar3/importing.hpp"
#include "import/caesar3/names.hpp"

namespace limes::import::caesar3 {
namespace {

city::Rules rules_with(const std::string& model) {
  std::vector<SourceFile> layers = limes::testing::caesar3_layers();
  layers.push_back({"mod", must(import_model(town_rules(), model)).toml});
  return must(city::read_rules(layers));
}

TEST(Caesar3Model, BecomesAMod) {
  const city::Rules rules =
      rules_with(made::model_file({{9, "3,0,0,0,0,0,0,0"},
                                   {11, "0,-4,1,1,2,0,0,0"},
                                   {31, R"( 55 ,"3",0,-1,9,9.5,0,0)"},
                                   {44, "900,0,0,0,0,0,0,0"},
                                   {57, "1,-15,2,2,6,0,0,0"}},
                                  {{1, "-12,-5,10,1,2,3,7,1,0,2,3,1,0,1,2,7,7,40,8,6"}}));

  EXPECT_EQ(rules.layout.clearing_cost, 3);
  const city::BuildingType& theatre = rules.buildings[building_type("theatre")];
  EXPECT_EQ(std::tuple(theatre.cost, theatre.posts), std::tuple(55, 9));
  EXPECT_TRUE(theatre.appeal == (city::Appeal{3, 1, -1, 6}));
  const city::BuildingType& fort = rules.buildings[building_type("javelin_fort")];
  EXPECT_EQ(std::tuple(fort.cost, fort.appeal.value), std::tuple(900, -15));

  const city::HouseLevel& tent = rules.houses[city::LevelId{1}];
  const city::Needs& needs = tent.needs;
  EXPECT_EQ(std::tuple(tent.decline_at, tent.grow_at, tent.prosperity, tent.capacity,
                       tent.tax_multiplier, tent.appeal.value),
            std::tuple(-12, -5, 40, 8, 6, -4));
  EXPECT_EQ(std::tuple(needs.entertainment, needs.water, needs.gods, needs.education, needs.barber,
                       needs.baths, needs.medicine, needs.food_kinds, needs.wine_sources),
            std::tuple(10, 1, 2, 3, 1, 0, 2, 3, 2));
  EXPECT_EQ(needs.wares.size(), 3U);
  EXPECT_FALSE(needs.wares.contains(good("oil")));
}

TEST(Caesar3Model, ReadsTheSameHoweverItWasSaved) {
  const std::string saved = made::model_file();
  std::string edited = "\xEF\xBB\xBF" + saved + "\n\n";
  std::erase(edited, '\r');
  EXPECT_EQ(must(import_model(town_rules(), edited)).toml,
            must(import_model(town_rules(), saved)).toml);
}

TEST(Caesar3Model, ReportsWorkersThatItCannotGiveOrTakeAway) {
  std::map<int, std::string> rows;
  for (int type = 0; type < 130; ++type) rows[type] = "10,0,0,0,0,0,0,0";
  rows[92] = "10,0,0,0,0,4,0,0";
  const auto staffed = std::ranges::count_if(building_names(), [](const BuildingName& name) {
    return town_rules().buildings[building_type(name.key)].posts > 0;
  });
  EXPECT_EQ(in_brief(must(import_model(town_rules(), made::model_file(rows))).left_out),
            fmt::format("workers-of-unstaffed-buildings=1 workplaces-without-workers={} "
                        "rows-of-natives-and-ruins",
                        staffed));
}

TEST(Caesar3Model, RefusesDamageByName) {
  const auto refusal = [](const std::string& text) {
    return error_of(import_model(town_rules(), text));
  };
  const std::string whole = made::model_file();
  EXPECT_EQ(refusal(whole.substr(0, 900)), "it is truncated: it lacks ALL HOUSES");
  EXPECT_EQ(refusal(whole.substr(0, whole.find("House 20"))),
            "it is truncated or corrupt: it has 19 rows of houses, and should have 20");
  EXPECT_EQ(refusal(made::model_file({{4, "1,2,3"}})),
            "it is truncated or corrupt: line 7 should have 8 whole numbers");
}

}  // namespace
}  // namespace limes::import::caesar3
