#include "import/caesar3/names.hpp"

#include <fmt/format.h>

#include "import/caesar3/formats/numbering.hpp"
#include "import/common/checker.hpp"

namespace limes::import::caesar3 {
namespace {

constexpr auto all_building_names =
    std::to_array<BuildingName>({{5, "road", 4},
                                 {6, "wall", 5},
                                 {8, "aqueduct", 6},
                                 {10, "house_plot", 7},
                                 {30, "amphitheatre", 8},
                                 {31, "theatre", 9},
                                 {32, "hippodrome", 10},
                                 {33, "colosseum", 11},
                                 {34, "gladiator_school", 12},
                                 {35, "lion_house", 13},
                                 {36, "actor_school", 14},
                                 {37, "chariot_maker", 15},
                                 {38, "plaza", 17},
                                 {39, "garden", 16},
                                 {40, "legionary_fort", 27},
                                 {41, "small_statue", 18},
                                 {42, "medium_statue", 18},
                                 {43, "large_statue", 18},
                                 {44, "javelin_fort", 27},
                                 {45, "cavalry_fort", 27},
                                 {46, "clinic", 19},
                                 {47, "hospital", 20},
                                 {48, "baths", 21},
                                 {49, "barber", 22},
                                 {51, "school", 23},
                                 {52, "academy", 24},
                                 {53, "library", 25},
                                 {54, "fort_ground", 27},
                                 {55, "prefecture", 26},
                                 {56, "triumphal_arch", 35},
                                 {58, "gate", 28},
                                 {59, "tower", 29},
                                 {60, "temple_of_ceres", 30},
                                 {61, "temple_of_neptune", 30},
                                 {62, "temple_of_mercury", 30},
                                 {63, "temple_of_mars", 30},
                                 {64, "temple_of_venus", 30},
                                 {65, "large_temple_of_ceres", 31},
                                 {66, "large_temple_of_neptune", 31},
                                 {67, "large_temple_of_mercury", 31},
                                 {68, "large_temple_of_mars", 31},
                                 {69, "large_temple_of_venus", 31},
                                 {70, "market", 32},
                                 {71, "granary", 33},
                                 {72, "warehouse", 34},
                                 {74, "shipyard", 37},
                                 {75, "dock", 36},
                                 {76, "wharf", 37},
                                 {77, "governor_house", 38},
                                 {78, "governor_villa", 38},
                                 {79, "governor_palace", 38},
                                 {81, "engineer_post", 39},
                                 {82, "low_bridge", 45},
                                 {83, "ship_bridge", 45},
                                 {85, "senate", 40},
                                 {86, "forum", 41},
                                 {90, "reservoir", 6},
                                 {91, "fountain", 6},
                                 {92, "well", 42},
                                 {94, "military_academy", 47},
                                 {95, "barracks", 46},
                                 {98, "oracle", 43},
                                 {100, "wheat_farm", 1},
                                 {101, "vegetable_farm", 1},
                                 {102, "fruit_farm", 1},
                                 {103, "olive_farm", 1},
                                 {104, "vineyard", 1},
                                 {105, "pig_farm", 1},
                                 {106, "marble_quarry", 2},
                                 {107, "iron_mine", 2},
                                 {108, "timber_yard", 2},
                                 {109, "clay_pit", 2},
                                 {110, "winery", 3},
                                 {111, "oil_press", 3},
                                 {112, "weapon_smithy", 3},
                                 {113, "furniture_workshop", 3},
                                 {114, "pottery_workshop", 3}});

constexpr std::array good_keys{"wheat", "vegetables", "fruit",   "olives",    "grapes",
                               "meat",  "wine",       "oil",     "iron",      "timber",
                               "clay",  "marble",     "weapons", "furniture", "pottery"};
constexpr std::array god_keys{"ceres", "neptune", "mercury", "mars", "venus"};
constexpr std::array<const char*, service_count> service_keys{"theatre",
                                                              "amphitheatre",
                                                              "amphitheatre_full_bill",
                                                              "colosseum",
                                                              "colosseum_full_bill",
                                                              "hippodrome",
                                                              "school",
                                                              "library",
                                                              "academy",
                                                              "barber",
                                                              "clinic",
                                                              "baths",
                                                              "hospital",
                                                              "ceres",
                                                              "neptune",
                                                              "mercury",
                                                              "mars",
                                                              "venus"};
constexpr std::array sector_keys{
    "industry",           "food",     "engineering",   "water",
    "prefectures",        "military", "entertainment", "health_education",
    "government_religion"};
constexpr std::array event_keys{"rough_seas", "landslide",     "wage_rise", "wage_fall",
                                "bad_water",  "mine_collapse", "pit_flood"};
constexpr std::array animal_keys{"sheep", "wolf", "zebra"};

/// A fort's record has one type for all three kinds, and its soldiers as the variant.
int fort_row(int soldiers) {
  if (soldiers == walker::javelin_man) return type::javelin_fort;
  return soldiers == walker::horseman ? type::cavalry_fort : type::legionary_fort;
}

template <class Row>
void expect_row(const Table<Row>& table, std::string_view table_name, std::string_view key,
                Checker& check) {
  if (table.find(key)) return;
  check.refuse(fmt::format("it needs {}.{}, which a mod has taken away", table_name, key));
}

/// For a table whose rows the files name by their places.
template <class Row>
void expect_places(const Table<Row>& table, std::string_view table_name, int least,
                   Checker& check) {
  if (count_of(table) >= least) return;
  check.refuse(
      fmt::format("it needs {} {}, and a mod has left {}", least, table_name, table.size()));
}

}  // namespace

Result<> check_names(const city::Rules& rules) {
  Checker check;
  for (const BuildingName& name : all_building_names) {
    expect_row(rules.buildings, "buildings", name.key, check);
  }
  for (const char* key : good_keys) expect_row(rules.goods, "goods", key, check);
  for (const char* key : god_keys) expect_row(rules.gods, "gods", key, check);
  for (const char* key : service_keys) expect_row(rules.services, "services", key, check);
  for (const char* key : sector_keys) expect_row(rules.sectors, "sectors", key, check);
  for (const char* key : event_keys) expect_row(rules.events, "events", key, check);
  for (const char* key : animal_keys) expect_row(rules.walkers, "walkers", key, check);
  expect_places(rules.houses, "houses", level_count, check);
  expect_places(rules.ranks, "ranks", highest_rank + 1, check);
  expect_places(rules.festivals, "festivals", festival_sizes, check);
  return check.verdict();
}

std::span<const BuildingName> building_names() {
  return all_building_names;
}

std::optional<city::TypeId> type_named(const city::Rules& rules, int type, int variant) {
  if (type::is_house(type)) return rules.type_of(city::Form::plot);
  const int row = type == type::fort ? fort_row(variant) : type;
  const auto* name = std::ranges::find(all_building_names, row, &BuildingName::type);
  if (name == all_building_names.end()) return std::nullopt;
  return rules.buildings.find(name->key);
}

city::GoodId good_named(const city::Rules& rules, int good) {
  return rules.goods.find(good_keys[good - 1]).value();
}

city::GodId god_named(const city::Rules& rules, int god) {
  return rules.gods.find(god_keys[god]).value();
}

Id<city::Service> service_named(const city::Rules& rules, int slot) {
  return rules.services.find(service_keys[slot]).value();
}

Id<city::Sector> sector_named(const city::Rules& rules, int sector) {
  return rules.sectors.find(sector_keys[sector]).value();
}

Id<city::RandomEvent> event_named(const city::Rules& rules, int event) {
  return rules.events.find(event_keys[event]).value();
}

Id<city::WalkerType> animal_named(const city::Rules& rules, int animal) {
  return rules.walkers.find(animal_keys[animal]).value();
}

std::optional<Id<city::Show>> show_named(const city::Rules& rules, int type, int slot) {
  // The amphitheatre, theatre, hippodrome and colosseum.
  constexpr std::array<std::array<std::string_view, 2>, 4> keys{
      {{"plays", "bouts"}, {"plays", ""}, {"races", ""}, {"lions", "bouts"}}};
  if (type < type::first_venue || type > type::last_venue) return std::nullopt;
  return rules.shows.find(keys[type - type::first_venue][slot]);
}

}  // namespace limes::import::caesar3
