#include "support/files.hpp"
#include "town.hpp"

namespace limes::city {
namespace {

std::string error_with_mod(const std::string& text) {
  return testing::error_of(read_rules(testing::rules_and_mod("city", text)));
}

// C-HOUSE-1
TEST(CityRules, ListTwentyLevelsWithPatriciansFromTheThirteenth) {
  const Rules rules = rules_with();
  ASSERT_EQ(rules.houses.size(), 20U);
  for (const LevelId level : rules.houses.ids()) {
    EXPECT_EQ(rules.houses[level].patrician, level.value + 1 >= 13);
  }
}

TEST(CityRules, OverlaysChangeOnlyWhatTheyName) {
  const Rules caesar = rules_with("caesar3");
  const ByClimate wheat = caesar.goods[caesar.goods.find("wheat").value()].loads_per_decade;
  EXPECT_EQ(wheat.desert, 192);
  EXPECT_EQ(wheat.northern, 96);
  EXPECT_FALSE(rules_with().walking.fair_patrols);
  EXPECT_TRUE(rules_with("campaign").walking.fair_patrols);
}

TEST(CityRules, ValuesThatWouldBreakTheGameAreRefusedByName) {
  const std::vector<std::pair<std::string, std::string>> mods{
      {"[hazards]\nbad_day_odds = 0", "bad_day_odds"},
      {"[sentiment]\ntax = []", "tax"},
      {"[buildings.well]\nappeal.step = 0", "step"},
      {"[buildings.well]\nform = \"road\"", "exactly one type"},
      {"[buildings.forum]\nposts = 0", "needs posts"},
      {"[buildings.wheat_farm]\nproduces = \"weat\"", "wheat"}};
  for (const auto& [mod, named] : mods) {
    EXPECT_NE(error_with_mod(mod).find(named), std::string::npos) << error_with_mod(mod);
  }
}

}  // namespace
}  // namespace limes::city
