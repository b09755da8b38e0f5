#include "base/random.hpp"
#include "city/city.hpp"
#include "import/caesar3/scenario.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"

namespace limes::import::caesar3 {
namespace {

using city::Terrain;
using limes::testing::error_of;
using limes::testing::must;
using limes::testing::outside_data;
using limes::testing::read_file;

const city::Rules& town_rules() {
  static const city::Rules rules =
      must(city::read_rules(limes::testing::files_in("rules/city", ".toml")));
  return rules;
}

/// Writes a `.map` of 40×20 bare tiles. Its offsets are typed from the format, not the reader.
struct MapFile {
  static constexpr int first_cell = 162 * 71 + 61;
  std::string bytes = std::string(211'692, '\0');

  MapFile() {
    term(388, 40, 4).term(392, 20, 4).term(396, first_cell, 4);
    for (const int unset : {1016, 1020, 1316, 1320, 1324, 1328, 1628, 1632, 1668}) {
      term(unset, -1, 4);
    }
    for (int slot = 0; slot < 50; ++slot) term(1472 + 2 * slot, 1);
  }

  MapFile& put(int offset, int value, int length) {
    for (int place = 0; place < length; ++place) {
      bytes[offset + place] = static_cast<char>(value >> (8 * place));
    }
    return *this;
  }

  MapFile& term(int offset, int value, int length = 2) {
    return put(209'968 + offset, value, length);
  }

  MapFile& words(int offset, std::string_view text) {
    bytes.replace(209'968 + offset, text.size(), text);
    return *this;
  }

  MapFile& tile(Point at, int bits, int height = 0) {
    const int cell = first_cell + 162 * at.y + at.x;
    return put(78'732 + 2 * cell, bits, 2).put(183'708 + cell, height, 1);
  }

  Result<ImportedScenario> read() const {
    return read_scenario(town_rules(), bytes, "a/Ostia.map");
  }
};

std::string report_of(const ImportedScenario& imported) {
  std::string report;
  for (const Message& message : imported.left_out) {
    report += message.id.substr(std::string_view("import-left-out-").size());
    for (const Argument& argument : message.arguments) {
      report += "=" + std::to_string(argument.number.value());
    }
    report += " ";
  }
  return report;
}

int count_tiles(const city::Scenario& scenario, Terrain terrain) {
  return static_cast<int>(
      std::ranges::count(scenario.land.tiles.cells, terrain, &city::Tile::terrain));
}

TEST(Caesar3Map, CarriesTheGround) {
  MapFile map;
  map.tile({0, 0}, 0x0001).tile({39, 19}, 0x0004).tile({3, 1}, 0x0202, 2).tile({4, 1}, 0x0600, 1);
  map.tile({5, 1}, 0x0840).tile({6, 1}, 0x0010).tile({7, 1}, 0x0002);
  const city::Scenario scenario = must(map.read()).scenario;

  const auto tile = [&](int x, int y) { return scenario.land.tiles[{x, y}]; };
  EXPECT_EQ(scenario.land.tiles.bounds(), (Rect{0, 0, 40, 20}));
  EXPECT_EQ(tile(0, 0).terrain, Terrain::trees);
  EXPECT_EQ(tile(39, 19).terrain, Terrain::water);
  EXPECT_EQ(tile(3, 1).terrain, Terrain::slope);
  EXPECT_EQ(tile(3, 1).elevation, 2);
  EXPECT_EQ(tile(4, 1).terrain, Terrain::ramp);
  EXPECT_TRUE(tile(5, 1).meadow);
  EXPECT_EQ(tile(6, 1).terrain, Terrain::scrub);
  EXPECT_EQ(tile(7, 1).terrain, Terrain::rock);
  EXPECT_EQ(scenario.roads, (std::vector<Point>{{5, 1}}));
  EXPECT_EQ(scenario.land.entry, (Point{39, 10})) << "an unset entry is the middle of one side";
  EXPECT_EQ(scenario.land.exit, scenario.land.entry);
}

TEST(Caesar3Map, CarriesTheTerms) {
  using namespace std::string_view_literals;
  MapFile map;
  map.term(0, -50).term(376, 7000, 4).term(1676, 900, 4).term(1704, 2, 1);
  map.words(404, "Port\0leftover"sv).words(468, "F\xFCr \x81\x93Rom\x94");
  map.term(1572, 30, 4).term(1576, 40, 4).term(1589, 1, 1).term(1616, 1, 4).term(1620, 2500, 4);
  map.term(1592, 1, 4).term(1596, 25, 4).term(1472 + 2 * 42, 0);
  const city::Scenario scenario = must(map.read()).scenario;

  EXPECT_EQ(scenario.name, "Ostia");
  EXPECT_EQ(scenario.briefing, "Port\n\nFür “Rom”");
  EXPECT_EQ(scenario.start_year, -50);
  EXPECT_EQ(scenario.funds, 7000);
  EXPECT_EQ(scenario.rescue, 900);
  EXPECT_EQ(scenario.climate, city::Climate::desert);
  EXPECT_EQ(scenario.goals.ratings.culture, 0) << "its switch is off";
  EXPECT_EQ(scenario.goals.ratings.prosperity, 40);
  EXPECT_EQ(scenario.goals.population, 2500);
  EXPECT_EQ(scenario.goals.years, 25);
  ASSERT_EQ(scenario.withheld.size(), 1U);
  EXPECT_EQ(town_rules().buildings[scenario.withheld.front()].key, "well");

  EXPECT_EQ(must(map.term(1012, 1).read()).scenario.goals.population, 0)
      << "open play has no goals";
}

TEST(Caesar3Map, HasAPermissionForEveryBuildingInTheMenu) {
  MapFile map;
  for (int slot = 0; slot < 50; ++slot) map.term(1472 + 2 * slot, 0);
  const city::Scenario scenario = must(map.read()).scenario;
  for (const city::BuildingType& type : town_rules().buildings) {
    if (!type.menu) continue;
    EXPECT_TRUE(scenario.withheld.contains(town_rules().buildings.id_of(type))) << type.key;
  }
}

TEST(Caesar3Map, ListsAllThatItLeavesOut) {
  MapFile map;
  EXPECT_EQ(report_of(must(map.read())), "trade-cities rank-and-salary ");

  map.term(54, 1).term(92, 16).term(214, 2).term(1152, 3).term(1032, 4).term(1016, 0).term(1330, 9);
  for (const int flag : {1272, 1280, 1288, 1312, 1468, 1600, 1608, 1668, 1680})
    map.term(flag, 1, 4);
  map.tile({1, 1}, 0x0008).tile({2, 1}, 0x4000).tile({3, 1}, 0x0020);
  EXPECT_EQ(report_of(must(map.read())),
            "trade-cities rank-and-salary requests=2 invasions=1 price-changes=1 quota-changes=1 "
            "chance-events=2 herds=1 fishing-grounds=1 earthquake gladiator-revolt "
            "change-of-emperor food-from-rome survival-goal milestones shipping-lane natives=1 "
            "structures=2 ");
}

TEST(Caesar3Map, RefusesOtherFilesByName) {
  const auto refusal = [](MapFile map, std::size_t size) {
    map.bytes.resize(size);
    return error_of(map.read());
  };
  EXPECT_EQ(refusal({}, 0),
            "it is truncated: a Caesar III scenario has 211692 bytes, and this has 0");
  EXPECT_TRUE(refusal({}, 211'691).starts_with("it is truncated"));
  EXPECT_TRUE(refusal({}, 211'693).starts_with("it is too long"));
  EXPECT_TRUE(refusal(MapFile().put(4, 102, 4), 9000).starts_with("it is a Caesar III saved game"));
  EXPECT_TRUE(refusal(MapFile().put(4, 136, 4), 9000).starts_with("it is an Augustus saved game"));
  MapFile augustus;
  augustus.bytes.replace(0, 7, "VERSION");
  EXPECT_TRUE(error_of(augustus.read()).starts_with("it is an Augustus scenario"));
}

TEST(Caesar3Map, NamesWhatIsCorrupt) {
  EXPECT_EQ(error_of(MapFile().term(388, 102, 4).read()),
            "it is corrupt: a map of 102×20 from cell 11563 does not fit its grid");
  EXPECT_EQ(error_of(MapFile().term(1628, 40).term(1630, 3).read()),
            "it is corrupt: its entry point (40, 3) is off the map");
  EXPECT_EQ(error_of(MapFile().term(1704, 3, 1).read()), "it is corrupt: there is no climate 3");
  EXPECT_EQ(error_of(MapFile().term(376, -5, 4).read()), "it is corrupt: its funds cannot be -5");
  EXPECT_EQ(error_of(MapFile().tile({2, 3}, 0, 200).read()),
            "it is corrupt: tile (2, 3) is at height 200");
}

/// Starts the town, and gives the first thing that is wrong with it.
std::string fault_in_town(const city::Scenario& scenario) {
  const Result<city::State> town = city::start(town_rules(), scenario);
  if (!town) return "";
  Faults faults;
  city::check_invariants(town_rules(), *town, faults);
  return faults.empty() ? "" : faults.all().front().text;
}

TEST(Caesar3Map, DamageGivesARefusalOrASoundTown) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    MapFile map;
    for (int blow = 0; blow < 40; ++blow) {
      const int offset = random.below(1720);
      map.term(offset, random.below(256), 1);
      const Point at{blow, random.below(20)};
      map.tile(at, random.below(0x10000));
    }
    if (const auto read = map.read()) {
      EXPECT_EQ(fault_in_town(read->scenario), "") << "trial " << trial;
    }
  }
}

TEST(Caesar3Map, ReadsAsciburgium) {
  const auto path = outside_data("caesar3/Asciburgium.map");
  if (!path) GTEST_SKIP() << limes::testing::no_outside_data;
  const ImportedScenario imported = must(read_scenario(town_rules(), read_file(*path), *path));
  const city::Scenario& scenario = imported.scenario;

  EXPECT_EQ(scenario.name, "Asciburgium");
  EXPECT_TRUE(
      scenario.briefing.starts_with("Limes Germanicum\n\nKurze Beschreibung dieser Karte für"));
  EXPECT_EQ(scenario.land.tiles.bounds(), (Rect{0, 0, 80, 80}));
  EXPECT_EQ(scenario.land.entry, (Point{79, 61}));
  EXPECT_EQ(scenario.land.exit, (Point{79, 15}));
  EXPECT_EQ(scenario.climate, city::Climate::northern);
  EXPECT_EQ(scenario.start_year, -12);
  EXPECT_EQ(scenario.funds, 4500);
  EXPECT_EQ(scenario.goals.population, 4000);
  EXPECT_EQ(count_tiles(scenario, Terrain::water), 1338);
  EXPECT_EQ(count_tiles(scenario, Terrain::trees), 1262);
  EXPECT_EQ(count_tiles(scenario, Terrain::ramp), 28);
  EXPECT_EQ(scenario.roads.size(), 275U);
  EXPECT_NE(report_of(imported).find("requests=14 invasions=6"), std::string::npos);
}

TEST(Caesar3Map, StartsATownOnEachRealMapAndRefusesARealSave) {
  const auto folder = outside_data("caesar3");
  if (!folder) GTEST_SKIP() << limes::testing::no_outside_data;
  for (const SourceFile& map : limes::testing::files_in(*folder, ".map")) {
    const city::Scenario scenario = must(read_scenario(town_rules(), map.text, map.name)).scenario;
    EXPECT_EQ(error_of(city::start(town_rules(), scenario)), "no error") << map.name;
    EXPECT_EQ(fault_in_town(scenario), "") << map.name;
  }
  EXPECT_EQ(error_of(read_scenario(town_rules(), read_file(*folder + "/tower.sav"), "tower.sav")),
            "it is a Caesar III saved game, and Limes opens only scenarios (.map)");
}

}  // namespace
}  // namespace limes::import::caesar3
