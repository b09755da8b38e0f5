#include <boost/json.hpp>

#include "empire/support/games.hpp"

namespace limes::empire::testing {
namespace {

constexpr std::string_view small_case = R"({
  "width": 8, "height": 4, "wrap_x": false, "wrap_y": true, "border_factor": 2, "note": "any",
  "terrain": ["....", "....", "....", "...o"],
  "cities": [{"id": 900, "owner": 0, "x": 0, "y": 0, "culture": 1, "founded": -4000, "name": "A"},
             {"id": 4, "owner": 77, "x": 7, "y": 1, "culture": 0, "founded": 10}]})";

std::string small_case_with(std::string_view from, std::string_view to) {
  std::string text(small_case);
  return text.replace(text.find(from), from.size(), to);
}

std::string trace_error(const std::string& text) {
  return error_of(trace_borders(text, BorderModel::nearest));
}

/// Of the tiles owned in either map: how many agree, and how many there are.
std::pair<int, int> agreement(const std::string& text, BorderModel model) {
  const boost::json::value stored = boost::json::parse(text).at("owners");
  const boost::json::value traced =
      boost::json::parse(must(trace_borders(text, model))).at("owners");
  std::pair counts(0, 0);
  for (std::size_t y = 0; y < stored.as_array().size(); ++y) {
    for (std::size_t i = 0; i < stored.at(y).as_array().size(); ++i) {
      if (stored.at(y).at(i) == -1 && traced.at(y).at(i) == -1) continue;
      counts.first += stored.at(y).at(i) == traced.at(y).at(i) ? 1 : 0;
      ++counts.second;
    }
  }
  return counts;
}

// E-BORDER-13
TEST(BorderTrace, MatchesRealSavesAndScenarios) {
  const std::optional<std::string> folder = outside_data("borders/");
  if (!folder) GTEST_SKIP() << no_outside_data;
  const std::vector<std::tuple<std::string, int, int>> cases{
      {"save-c3sat-early", 354, 355},    {"save-c3sat-late", 544, 546},
      {"save-cotm162", 2181, 2206},      {"scenario-byzantium", 3354, 3372},
      {"scenario-cold-war", 4610, 4675}, {"scenario-rood", 762, 764}};
  for (const auto& [name, agreed, owned] : cases) {
    const std::string text = read_file(*folder + name + ".json");
    EXPECT_EQ(agreement(text, BorderModel::nearest), std::pair(agreed, owned)) << name;
    const std::pair exact = agreement(text, BorderModel::civ3);
    EXPECT_EQ(exact.first, exact.second) << name;
  }
}

TEST(BorderTrace, TakesAnyIdsExtraKeysAndAByteOrderMark) {
  const std::string expected = R"({"owners":[[0,0,-1,77],[0,-1,77,77],[0,-1,-1,77],[0,-1,-1,77]]})";
  EXPECT_EQ(must(trace_borders(small_case, BorderModel::nearest)), expected);
  EXPECT_EQ(
      must(trace_borders("\xEF\xBB\xBF" + std::string(small_case) + "\r\n", BorderModel::nearest)),
      expected);
}

TEST(BorderTrace, HugeCultureOnATinyWrappedMapClaimsEachTileOnce) {
  const std::string text = R"({"width": 2, "height": 2, "wrap_x": true, "wrap_y": true,
    "border_factor": 10, "terrain": ["o", "o"],
    "cities": [{"id": 1, "owner": 3, "x": 1, "y": 1, "culture": 9000000000000, "founded": 0}]})";
  for (const BorderModel model : {BorderModel::nearest, BorderModel::civ3}) {
    EXPECT_EQ(must(trace_borders(text, model)), R"({"owners":[[3],[3]]})");
  }
}

TEST(BorderTrace, NamesWhatIsWrongWithACase) {
  const auto mentions = [](const std::string& text, std::string_view part) {
    EXPECT_NE(trace_error(text).find(part), std::string::npos) << trace_error(text);
  };
  mentions(small_case_with("\"width\": 8", "\"width\": 7"), "must be even");
  mentions(small_case_with("\"height\": 4", "\"height\": 6"), "terrain has 4 rows");
  mentions(small_case_with("...o", "...x"), "terrain[3] may hold only");
  mentions(small_case_with("...o", "..o"), "terrain[3] has 3 tiles");
  mentions(small_case_with("\"x\": 7", "\"x\": 6"), "cities[1] at (6, 1) is not on a tile");
  mentions(small_case_with("\"x\": 7, \"y\": 1", "\"x\": 0, \"y\": 0"), "shares its tile");
  mentions(small_case_with("\"culture\": 0", "\"culture\": \"none\""), "cities[1].culture");
  mentions(small_case_with("\"border_factor\": 2", "\"border_factor\": 0"), "border_factor");
  EXPECT_FALSE(trace_borders("[1,", BorderModel::civ3));
  EXPECT_FALSE(trace_borders("[]", BorderModel::civ3));
}

}  // namespace
}  // namespace limes::empire::testing
