#include <boost/json/parse.hpp>
#include <boost/json/value.hpp>
#include <boost/json/value_to.hpp>

#include "caesar3/importing.hpp"
#include "city/religion/gods.hpp"

namespace limes::import::caesar3 {
namespace {

namespace json = boost::json;
using limes::testing::no_outside_data;
using limes::testing::outside_data;
using limes::testing::read_file;

int number_at(const json::value& object, std::string_view key) {
  return static_cast<int>(object.at(key).as_int64());
}

std::vector<int> numbers_at(const json::value& object, std::string_view key) {
  return json::value_to<std::vector<int>>(object.at(key));
}

/// For each level, the sum of a measure over its inhabited houses.
template <class Measure>
std::vector<int> by_level(const city::State& town, Measure measure) {
  std::vector<int> sums(town_rules().houses.size());
  for (const city::Building& building : town.buildings) {
    if (building.inhabited()) sums[building.house->level.index()] += measure(building);
  }
  return sums;
}

/// The town's buildings under Julius's names, and counted as it counts them: by their records.
std::map<std::string, int> records_in(const city::State& town) {
  const std::map<std::string, std::string> renamed{
      {"actor_school", "actor_colony"}, {"fort_ground", "parade_ground"},
      {"legionary_fort", "fort"},       {"javelin_fort", "fort"},
      {"cavalry_fort", "fort"},         {"gate", "gatehouse"},
      {"vineyard", "vine_farm"},        {"winery", "wine_workshop"},
      {"oil_press", "oil_workshop"},    {"weapon_smithy", "weapons_workshop"}};
  std::map<std::string, int> records;
  for (const city::Building& building : town.buildings) {
    std::string key = building.house ? town_rules().houses[building.house->level].key
                                     : town_rules().buildings[building.type].key;
    if (renamed.contains(key)) key = renamed.at(key);
    if (key.starts_with("temple_of_")) key.insert(0, "small_");
    if (const std::size_t of = key.find("_of_"); of != std::string::npos) key.erase(of, 3);
    records[key] += key == "hippodrome" ? 3 : 1;
    if (key == "warehouse") records["warehouse_bay"] += 8;
  }
  return records;
}

/// One of the real saves, imported, beside what Julius reports for it.
class RealSave : public ::testing::TestWithParam<const char*> {
 protected:
  void SetUp() override {
    const auto stem = outside_data(std::string("caesar3/") + GetParam());
    if (!stem) GTEST_SKIP() << no_outside_data;
    file = {std::string(GetParam()) + ".sav", read_file(*stem + ".sav")};
    julius = json::parse(read_file(*stem + ".json"));
    Town imported = must(import_town(town_rules(), file, {}));
    town = std::move(imported.state);
    report = in_brief(imported.left_out);
  }

  SourceFile file;
  json::value julius;
  city::State town;
  std::string report;
};

std::string name_of_save(const ::testing::TestParamInfo<const char*>& info) {
  std::string name = info.param;
  std::ranges::replace(name, '-', '_');
  return name;
}

INSTANTIATE_TEST_SUITE_P(Caesar3, RealSave,
                         ::testing::Values("db-fort1", "brugle-lugdunum", "valentia57",
                                           "routing-full", "brugle-palacepeaks", "kknight",
                                           "curses", "tower"),
                         name_of_save);

TEST_P(RealSave, HasJuliussPeopleMoneyAndBuildings) {
  const json::value& loaded = julius.at("loaded");
  EXPECT_EQ(town.caches.census.people, number_at(loaded, "population"));
  EXPECT_EQ(town.finance.treasury(), number_at(loaded, "treasury"));
  EXPECT_EQ(town.finance.tax_rate, number_at(loaded, "tax_percent"));
  EXPECT_EQ(town.finance.wage, number_at(loaded, "wage"));
  EXPECT_EQ(city::date_of(town_rules(), town).year, number_at(loaded.at("date"), "year"));
  EXPECT_EQ(city::date_of(town_rules(), town).month, number_at(loaded.at("date"), "month"));

  EXPECT_EQ(city::inhabited_houses_by_level(town_rules(), town),
            numbers_at(loaded, "houses_by_level"));
  EXPECT_EQ(by_level(town, [](const auto& home) { return count_of(home.house->residents); }),
            numbers_at(loaded, "residents_by_level"));
  std::vector<int> ages(100);
  for (const city::Building& building : town.buildings) {
    if (!building.house) continue;
    for (const int age : building.house->residents) ++ages[age];
  }
  EXPECT_EQ(ages, numbers_at(loaded, "age_census"));

  std::map<std::string, int> records;
  int natives = 0;
  for (const json::key_value_pair& type : loaded.at("buildings_by_type").as_object()) {
    const int count = static_cast<int>(type.value().as_int64());
    if (count > 0) (type.key().starts_with("native") ? natives : records[type.key()]) += count;
  }
  EXPECT_EQ(records_in(town), records);
  EXPECT_EQ(report.find(fmt::format(" natives={} ", natives)) != std::string::npos, natives > 0);
}

// C-RATE-1, C-GOD-1, C-GOD-2, C-GOD-3, C-GOD-4
TEST_P(RealSave, HasJuliussRatingsAndGods) {
  const json::value& recomputed = julius.at("recomputed");
  const json::value& ratings = julius.at("loaded").at("ratings");
  EXPECT_EQ(town.ratings.culture, number_at(recomputed.at("culture"), "rating"));
  EXPECT_EQ(town.ratings.prosperity, number_at(ratings, "prosperity"));
  EXPECT_EQ(town.ratings.peace, number_at(ratings, "peace"));
  EXPECT_EQ(town.ratings.favour, number_at(ratings, "favour"));

  const auto regards = city::regards_of(town_rules(), town);
  for (const city::GodId god : town_rules().gods.ids()) {
    const std::string& key = town_rules().gods[god].key;
    EXPECT_EQ(regards[god].target(), number_at(recomputed.at("gods").at(key), "target_mood"))
        << key;
    EXPECT_EQ(town.religion.gods[god].mood,
              number_at(julius.at("loaded").at("gods").at(key), "mood"))
        << key;
  }
}

TEST_P(RealSave, LetsThePlayerLayOutHouses) {
  EXPECT_FALSE(town.charter.withheld.contains(building_type("house_plot")));
}

TEST_P(RealSave, PlaysOnSoundly) {
  EXPECT_EQ(fault_after_days(town, 16), "");
}

TEST_P(RealSave, IsRefusedWhenCutShort) {
  for (const std::size_t length : {file.text.size() / 9, file.text.size() - 5}) {
    const SourceFile cut{file.name, file.text.substr(0, length)};
    EXPECT_TRUE(error_of(import_town(town_rules(), cut, {})).starts_with("it is truncated"));
  }
}

class WholeGameOfARealSave : public RealSave {};

INSTANTIATE_TEST_SUITE_P(Caesar3, WholeGameOfARealSave,
                         ::testing::Values("db-fort1", "brugle-lugdunum"), name_of_save);

TEST_P(WholeGameOfARealSave, LivesForFiveYearsAsItDoesInJulius) {
  const int end = town.tick + 5 * town_rules().time.ticks_per_year();
  EXPECT_EQ(fault_after_days(town, 5 * 192), "");
  ASSERT_EQ(town.tick, end);

  const json::value& later = julius.at("after_5_years");
  const int people = number_at(later, "population");
  EXPECT_NEAR(town.caches.census.people, people, people / 10.0);
  const std::vector<int> ours = city::inhabited_houses_by_level(town_rules(), town);
  const std::vector<int> theirs = numbers_at(later, "houses_by_level");
  int alike = 0;
  for (std::size_t level = 0; level < ours.size(); ++level) {
    alike += std::min(ours[level], theirs[level]);
  }
  EXPECT_GT(2 * alike, std::accumulate(theirs.begin(), theirs.end(), 0));
}

TEST(Caesar3Map, ReadsEachRealScenario) {
  struct Expected {
    std::string name;
    int side, year, funds, population_goal, requests, invasions;
  };
  for (const Expected& map : {Expected{"Asciburgium", 80, -12, 4500, 4000, 14, 6},
                              Expected{"Tripontium", 80, 45, 1500, 3800, 20, 20},
                              Expected{"Berenice", 160, 134, 8000, 12'000, 20, 20}}) {
    SCOPED_TRACE(map.name);
    const auto path = outside_data("caesar3/" + map.name + ".map");
    if (!path) GTEST_SKIP() << no_outside_data;
    Town imported = must(import_town(town_rules(), {map.name + ".map", read_file(*path)}, {}));
    city::State& town = imported.state;

    int distant_battles = 0;
    for (const Message& line : imported.left_out) {
      if (line.id.ends_with("distant-battles")) distant_battles = *line.arguments[0].number;
    }
    EXPECT_EQ(town.bounds(), (Rect{0, 0, map.side, map.side}));
    EXPECT_EQ(town.start_year, map.year);
    EXPECT_EQ(town.finance.treasury(), map.funds);
    EXPECT_EQ(town.goals.population, map.population_goal);
    EXPECT_EQ(count_of(town.script.requests), map.requests);
    EXPECT_EQ(count_of(town.region.invasions) + distant_battles, map.invasions);
    EXPECT_EQ(fault_after_days(town, 32), "");
  }
}

TEST(Caesar3Map, ReadsTheGroundOfAsciburgium) {
  const auto path = outside_data("caesar3/Asciburgium.map");
  if (!path) GTEST_SKIP() << no_outside_data;
  const city::State town = must(import_town(town_rules(), {"a.map", read_file(*path)}, {})).state;
  const auto tiles_of = [&](city::Terrain terrain) {
    return std::ranges::count(town.land.tiles.cells, terrain, &city::Tile::terrain);
  };

  EXPECT_TRUE(town.briefing.starts_with("Limes Germanicum\n\nKurze Beschreibung dieser Karte für"));
  EXPECT_EQ(town.land.entry, (Point{79, 61}));
  EXPECT_EQ(town.land.exit, (Point{79, 15}));
  EXPECT_EQ(town.climate, city::Climate::northern);
  EXPECT_EQ(tiles_of(city::Terrain::water), 1338);
  EXPECT_EQ(tiles_of(city::Terrain::trees), 1262);
  EXPECT_EQ(tiles_of(city::Terrain::ramp), 28);
  EXPECT_EQ(80 * 80 - std::ranges::count(town.lots.cells, city::Way::none, &city::Lot::way), 275);
}

}  // namespace
}  // namespace limes::import::caesar3
