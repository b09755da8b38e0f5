#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "civ3/importing.hpp"
#include "empire/turn/victory.hpp"
#include "import/civ3/formats/file.hpp"
#include "import/civ3/game/staging.hpp"

namespace limes::import::civ3 {
namespace {

namespace json = boost::json;

template <class Numbers>
json::array array_of(const Numbers& numbers) {
  json::array all;
  for (const int number : numbers) all.emplace_back(number);
  return all;
}

/// The sample values that a `.json` gives, each taken from what the import made of the file.
class Samples {
 public:
  Samples(const Import& made, const File& file)
      : made_(made), file_(file), rules_(made.rules), find_{rules_, made.conversion.numbers} {}

  json::object all() const {
    json::object samples{{"game", game()}};
    if (file_.has_rules()) add_rules(samples);
    if (file_.has_map()) add_map(samples);
    if (!file_.records("LEAD").empty()) samples["lead_0"] = first_player_of_file();
    return samples;
  }

 private:
  static int number(std::optional<empire::TechId> tech) { return tech ? tech->value : -1; }

  json::value game() const {
    return {{"switches", file_.only("GAME").after_list(8, 4).i32(0)},
            {"start_year", empire::year_of(rules_, 0)},
            {"turn_limit", rules_.calendar.turn_limit},
            {"city_culture_to_win", empire::city_culture_goal(rules_)},
            {"total_culture_to_win", empire::realm_culture_goal(rules_, made_.state)},
            {"domination", {rules_.victory.land_percent, rules_.victory.population_percent}}};
  }

  void add_rules(json::object& samples) const {
    samples["rule"] = {{"culture_levels", rules_.culture_levels.size()},
                       {"level_multiplier", rules_.borders.multiplier},
                       {"border_factor", rules_.borders.factor},
                       {"road_moves", rules_.land.road_steps_per_move},
                       {"food_per_citizen", rules_.city.food_per_citizen},
                       {"town_max", row_in(rules_.tiers, "city").from_size - 1},
                       {"city_max", row_in(rules_.tiers, "metropolis").from_size - 1}};
    samples["cult_0"] = {{"name", file_.only("CULT").text(0, 64)},
                         {"ratio_percent", rules_.loyalty.resistance.front().culture_percent}};
    const empire::Terrain& terrain = rules_.terrains[*find_.terrain(2)];
    samples["terr_2"] = {{"name", made_.name_of("terrain", terrain.key)},
                         {"defence", terrain.defence},
                         {"move_cost", terrain.move},
                         {"food", terrain.yield.food},
                         {"shields", terrain.yield.shields},
                         {"commerce", terrain.yield.commerce}};
    const empire::Resource& good = rules_.resources[*find_.resource(1)];
    samples["good_1"] = {{"name", made_.name_of("resource", good.key)},
                         {"kind", static_cast<int>(good.kind)},
                         {"tech", number(good.revealed_by)},
                         {"bonus", {good.yield.food, good.yield.shields, good.yield.commerce}}};
    const empire::Tech& tech = rules_.techs[*find_.tech(8)];
    std::vector<int> needs;
    for (const empire::TechId needed : tech.needs) needs.push_back(needed.value);
    needs.resize(4, -1);
    samples["tech_8"] = {{"name", made_.name_of("tech", tech.key)},
                         {"cost", tech.cost},
                         {"era", tech.age.value},
                         {"needs", array_of(needs)}};
    samples["tfrm_3"] = {{"name", file_.records("TFRM")[3].text(0, 32)},
                         {"work", rules_.land.road_work}};
    samples["eras_0"] = made_.name_of("age", rules_.ages.front().key);
    add_realm_rules(samples);
  }

  void add_realm_rules(json::object& samples) const {
    const empire::Improvement& building = rules_.improvements[*find_.improvement(3)];
    samples["bldg_3"] = {{"name", made_.name_of("improvement", building.key)},
                         {"cost_tens", building.cost / 10},
                         {"culture", building.culture},
                         {"upkeep", building.upkeep},
                         {"tech", number(building.tech)}};
    const empire::UnitType& type = rules_.units[*find_.unit(6)];
    samples["prto_6"] = {{"name", made_.name_of("unit", type.key)},
                         {"cost", type.cost},
                         {"attack", type.attack},
                         {"defence", type.defence},
                         {"moves", type.moves},
                         {"domain", type.sails ? 1 : 0}};
    const empire::Government& government = rules_.governments[*find_.government(1)];
    const std::map<int, int> corruption_by_distance{{150, 3}, {200, 4}};
    samples["govt_1"] = {{"name", made_.name_of("government", government.key)},
                         {"corruption", corruption_by_distance.at(government.distance_percent)},
                         {"police", government.police},
                         {"free_units", array_of(government.free_units)}};
    const empire::Civilization& people = rules_.civilizations[*find_.civilization(1)];
    int traits = 0;
    for (const char* key : {"maritime", "agrarian", "diligent", "pious", "learned", "roving",
                            "mercantile", "martial"}) {
      traits = 2 * traits + (people.traits.contains(id_in(rules_.traits, key)) ? 1 : 0);
    }
    samples["race_1"] = {{"name", people.name},
                         {"leader", people.leader},
                         {"first_city", people.cities.front()},
                         {"traits", traits}};
  }

  /// The file names an owner by its civilization or as a player, and says which.
  int owner_number(int kind, empire::PlayerId owner) const {
    const std::string& key = rules_.civilizations[made_.state.players[owner].civilization].key;
    const Keys& nations = find_.numbers.civilizations;
    return kind == 3 ? owner.value
                     : static_cast<int>(std::ranges::find(nations, key) - nations.begin());
  }

  void add_map(json::object& samples) const {
    const Chart& chart = *made_.conversion.setting.chart;
    const empire::World& world = made_.state.world;
    std::vector<int> terrain_counts(14);
    int roads = 0;
    int resources = 0;
    for (const Point at : world.shape.all_tiles()) {
      const Plot& plot = *plot_at(chart, at);
      terrain_counts[plot.terrain] += world[at].terrain == find_.terrain(plot.terrain) ? 1 : 0;
      // Every city has a road here, whatever the file says.
      roads += world[at].road && (plot.overlays[0] || made_.state.city_at(at) == nullptr) ? 1 : 0;
      resources += world[at].resource ? 1 : 0;
    }
    samples["map"] = {{"width", world.shape.width},
                      {"height", world.shape.height},
                      {"wrap_x", world.shape.wrap_x},
                      {"terrain_counts", array_of(terrain_counts)},
                      {"roads", roads},
                      {"resources", resources}};
    if (!file_.records("SLOC").empty()) samples["sloc_0"] = first_start();
    if (!file_.records("CITY").empty()) samples["city_0"] = first_city();
    const empire::Unit& unit = *made_.state.units.begin();
    const int kind = file_.only("UNIT").i32(32);
    const Keys& types = find_.numbers.units;
    samples["unit_0"] = {
        {"owner_kind", kind},
        {"owner", owner_number(kind, unit.owner)},
        {"type", std::ranges::find(types, rules_.units[unit.type].key) - types.begin()},
        {"x", unit.at.x},
        {"y", unit.at.y}};
  }

  json::value first_start() const {
    const Record& start = file_.only("SLOC");
    const empire::PlayerId holder = made_.state.holder_of(start.point(8)).value();
    return {{"owner_kind", start.i32(0)},
            {"owner", start.i32(0) == 0 ? 0 : owner_number(start.i32(0), holder)},
            {"x", start.i32(8)},
            {"y", start.i32(12)}};
  }

  json::value first_city() const {
    const empire::City& city = *made_.state.cities.begin();
    const int kind = file_.only("CITY").i32(26);
    return {{"name", city.name},
            {"owner_kind", kind},
            {"buildings", city.improvements.size()},
            {"culture", city.culture()},
            {"owner", owner_number(kind, city.owner)},
            {"size", city.size()},
            {"x", city.at.x},
            {"y", city.at.y}};
  }

  json::value first_player_of_file() const {
    const empire::Player& player = made_.state.players.front();
    const Participant& source = made_.conversion.setting.players.front();
    return {{"human", source.human ? 1 : 0},
            {"techs", source.techs.empty() ? 0 : player.techs.size()},
            {"gold", player.gold},
            {"government", player.government.value},
            {"civilization", player.civilization.value}};
  }

  const Import& made_;
  const File& file_;
  const empire::Rules& rules_;
  Lookup find_;
};

class RealFile : public ::testing::TestWithParam<const char*> {
 protected:
  void SetUp() override {
    const std::optional<std::string> folder = outside_data("civ3");
    if (!folder) GTEST_SKIP() << no_outside_data;
    const std::string name = GetParam();
    bytes = read_file(*folder + "/" + name);
    expected = json::parse(read_file(*folder + "/" + name.substr(0, name.find('.')) + ".json"));
    standard = {"will-to-power.biq", read_file(*folder + "/will-to-power.biq")};
  }

  void expect_sections(const File& file, std::string_view field) const {
    for (const auto& [tag, count] : expected.at(field).as_object()) {
      EXPECT_EQ(count, file.records(tag).size()) << tag;
    }
  }

  std::string bytes;
  json::value expected;
  SourceFile standard;
};

using RealScenario = RealFile;
using RealSave = RealFile;
using WholeGameImported = RealFile;
using OldScenario = RealFile;

TEST_P(RealScenario, HasItsCountsAndSampleValues) {
  const auto file = must(File::open(bytes));
  expect_sections(*file, "sections");
  const Import made(bytes, {}, standard);
  EXPECT_EQ(expected.at("title"), made.conversion.title.c_str());
  const json::object samples = Samples(made, *file).all();
  for (const auto& [name, sample] : expected.at("samples").as_object()) {
    EXPECT_EQ(json::serialize(samples.at(name)), json::serialize(sample)) << name;
  }
  EXPECT_EQ(made.state.cities.size(), file->records("CITY").size());
  EXPECT_EQ(made.reported("import-left-out-units-without-a-place"), "no line");
  EXPECT_EQ(made.reported("import-changed-owners-of-tiles"), "no line");
  EXPECT_EQ(to_json(through_mod(made.rules)), to_json(made.rules));
}

json::object by_owner(const Import& made, int empire::Standing::*measure) {
  json::object counts;
  for (const empire::PlayerId id : made.state.players.ids()) {
    const int count = empire::standing_of(made.rules, made.state, id).*measure;
    if (count > 0) counts[std::to_string(id.value + 1)] = count;
  }
  return counts;
}

json::value sample_of(const Import& made, int id) {
  const empire::City& city = made.state.cities[empire::CityId{id}];
  return {{"id", id},
          {"name", city.name},
          {"owner", city.owner.value + 1},
          {"x", city.at.x},
          {"y", city.at.y},
          {"size", city.size()},
          {"culture", city.culture()},
          {"border_level", empire::culture_level(city.culture(), made.rules.borders.factor)},
          {"founded", empire::year_of(made.rules, city.founded)}};
}

TEST_P(RealSave, HasItsCountsAndSampleValues) {
  expect_sections(*must(File::open(bytes)), "embedded_sections");
  for (const auto& rules : {std::optional<SourceFile>(), std::optional(standard)}) {
    const Import made(bytes, {}, rules);
    const json::object found{{"width", made.state.world.shape.width},
                             {"height", made.state.world.shape.height},
                             {"wrap_x", made.state.world.shape.wrap_x},
                             {"turn", made.state.turn},
                             {"year", empire::year_of(made.rules, made.state.turn)},
                             {"units", made.state.units.size()},
                             {"cities", made.state.cities.size()},
                             {"tiles_by_owner", by_owner(made, &empire::Standing::tiles)},
                             {"cities_by_owner", by_owner(made, &empire::Standing::cities)}};
    for (const auto& [name, value] : found) {
      EXPECT_EQ(json::serialize(value), json::serialize(expected.at(name))) << name;
    }
    for (const json::value& city : expected.at("sample_cities").as_array()) {
      EXPECT_EQ(json::serialize(sample_of(made, city.at("id").to_number<int>())),
                json::serialize(city));
    }
    EXPECT_EQ(to_json(through_mod(made.rules)), to_json(made.rules));
  }
}

// E-BORDER-13
TEST_P(RealSave, HasItsStoredBordersWhenTheyAreRecomputed) {
  Import made(bytes);
  for (const Point at : made.state.world.shape.all_tiles()) {
    empire::hand_over_tile(made.rules, made.game.state, at, std::nullopt);
  }
  made.game.refresh();
  for (const Point at : made.state.world.shape.all_tiles()) {
    const int stored = plot_at(*made.conversion.setting.chart, at)->owner.value_or(-1);
    ASSERT_EQ(made.state.world[at].owner.value_or(empire::PlayerId{}).value, stored) << at;
  }
}

// E-SAVE-1
TEST_P(WholeGameImported, PlaysThirtyTurnsAndSavesAndLoads) {
  for (const auto& rules : {std::optional<SourceFile>(), std::optional(standard)}) {
    Import made(bytes, {}, rules);
    const int last_turn = made.state.turn + 30;
    made.play(30);
    if (made.state.winner) {
      // One save has forty cities at war with one. With nothing to win, it plays them all.
      EXPECT_GE(made.state.players[made.state.winner->player].cities.size(), 40);
      made.game.state = made.opening.state;
      made.game.rules.victories = {empire::Victory::time};
      made.play(30);
    }
    EXPECT_EQ(made.state.turn, last_turn);
    if (!made.conversion.leans_on_standard_rules) return;
  }
}

TEST_P(OldScenario, IsRefusedByName) {
  EXPECT_TRUE(refusal_for(bytes).starts_with("it is a .bic scenario")) << refusal_for(bytes);
}

constexpr std::array real_scenarios{"byzantium.biq",   "custom-map-units.biq",
                                    "custom-none.biq", "michello-rome.biq",
                                    "rood.biq",        "will-to-power.biq"};
constexpr std::array real_saves{"c3sat-early.sav", "c3sat-late.sav", "cotm162.sav"};

INSTANTIATE_TEST_SUITE_P(, RealScenario, ::testing::ValuesIn(real_scenarios));
INSTANTIATE_TEST_SUITE_P(, RealSave, ::testing::ValuesIn(real_saves));
INSTANTIATE_TEST_SUITE_P(WholeGameScenarios, WholeGameImported,
                         ::testing::ValuesIn(real_scenarios));
INSTANTIATE_TEST_SUITE_P(WholeGameSaves, WholeGameImported, ::testing::ValuesIn(real_saves));
INSTANTIATE_TEST_SUITE_P(, OldScenario, ::testing::Values("marla-world.bic"));

}  // namespace
}  // namespace limes::import::civ3
