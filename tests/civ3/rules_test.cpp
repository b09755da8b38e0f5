#include "base/schema/toml.hpp"
#include "civ3/importing.hpp"
#include "empire/cities/production.hpp"

namespace limes::import::civ3 {
namespace {

using empire::CityId;

TEST(ForeignRules, BecomeRowsUnderTheirOwnNames) {
  const Import made(made::two_realms().bytes());
  const empire::UnitType& guard = row_in(made.rules.units, "guard");
  EXPECT_EQ(std::tuple(guard.attack, guard.defence, guard.cost), std::tuple(1, 2, 10));
  EXPECT_TRUE(row_in(made.rules.units, "pioneer").founds_cities);
  EXPECT_EQ(row_in(made.rules.units, "longboat").capacity, 2);
  EXPECT_EQ(made.rules.units.size(), 4);
  EXPECT_TRUE(row_in(made.rules.improvements, "great_hall").palace);
  EXPECT_EQ(row_in(made.rules.parts, "hull").count, 2);
  EXPECT_EQ(made.name_of("improvement", "great_hall"), "Great Hall");
  EXPECT_EQ(made.name_of("tier", "town"), "Hamlet");
  EXPECT_EQ(made.reported("import-left-out-aircraft"), "Glider");
}

TEST(ForeignRules, GetTheNearestSprites) {
  const Import made(made::two_realms().bytes());
  EXPECT_EQ(made.likeness_of("unit/pioneer"), "unit/settler");
  EXPECT_EQ(made.likeness_of("unit/digger"), "unit/worker");
  EXPECT_EQ(made.likeness_of("unit/guard"), "unit/spearman");
  EXPECT_EQ(made.likeness_of("unit/longboat"), "unit/galley");
  EXPECT_EQ(made.likeness_of("resource/bog_iron"), "resource/iron");
}

// E-SAVE-3, E-BORDER-13
TEST(ForeignRules, KeepWhatIsNotInterpreted) {
  const Import made(made::two_realms().bytes());
  const auto kept = [&](std::string_view key) {
    return to_json(row_in(made.rules.uninterpreted, key).values);
  };
  EXPECT_EQ(kept("unit_blitz"), R"([{"row":"guard","value":""}])");
  EXPECT_EQ(kept("building_retired_by"), R"([{"row":"shrine","value":"kilns"}])");
  EXPECT_EQ(kept("border_multiplier"), R"([{"row":"","value":"1000"}])");
  EXPECT_EQ(made.rules.borders.model, empire::BorderModel::civ3);
}

// E-WIN-1
TEST(ForeignRules, HaveOnlyTheVictoriesThatAreOnAndCanBeWon) {
  using enum empire::Victory;
  made::Scenario scenario = made::two_realms();
  scenario.at("GAME").i32(made::options, 0b10110);
  const Import made(scenario.bytes());
  EXPECT_EQ(made.rules.victories, (std::vector{culture, time}));
  EXPECT_EQ(made.reported("import-left-out-space-race"), "");
  EXPECT_EQ(made.rules.victory.city_culture, 9000);
  EXPECT_EQ(made.rules.victory.population_percent, 80);
}

// E-TURN-7
TEST(ForeignRules, MayCountMonths) {
  made::Scenario scenario = made::two_realms();
  scenario.at("GAME").i32(made::options + 24, 1).i32(made::options + 76, 3);
  const Import made(scenario.bytes());
  EXPECT_EQ(empire::year_of(made.rules, 3), -500);
  EXPECT_EQ(empire::year_of(made.rules, 4), -499);
}

TEST(ForeignRules, TellTwinsAndUnspeakableNamesApart) {
  made::Scenario scenario = made::two_realms();
  for (const char* name : {"Guard", "GUARD!", "\xC6\xF8\xF1", "", "a\"{b}\\\n"}) {
    scenario.sections["PRTO"].push_back(made::unit_type(name, 1, 1));
  }
  const Import made(scenario.bytes());
  EXPECT_EQ(made.name_of("unit", "guard_2"), "Guard");
  EXPECT_EQ(made.name_of("unit", "guard_3"), "GUARD!");
  EXPECT_EQ(made.name_of("unit", "unit"), "Æøñ");
  EXPECT_EQ(made.name_of("unit", "unit_2"), "unit_2");
  EXPECT_EQ(made.name_of("unit", "a_b"), "a\"{b}\\");
}

// E-TECH-2
TEST(ForeignRules, HaveTechnologiesThatNobodyCanStudy) {
  made::Scenario scenario = made::two_realms();
  scenario.sections["TECH"].push_back(made::tech("Ouroboros", 0, 3));
  const Import made(scenario.bytes());
  EXPECT_EQ(empire::tech_choices(made.rules, made.human()),
            std::vector{id_in(made.rules.techs, "kilns")});
  EXPECT_EQ(made.game.refusal(empire::Study{id_in(made.rules.techs, "birthright")}),
            "empire-tech-not-studied");
  EXPECT_NE(made.reported("import-changed-to-fit-our-limits").find("Ouroboros"), std::string::npos);
}

// E-CITY-5
TEST(ForeignRules, LimitWhoMayBuildWhat) {
  made::Scenario scenario = made::two_realms();
  scenario.at("PRTO", made::guard).i32(140, 0b10);
  scenario.sections["BLDG"].insert(
      scenario.sections["BLDG"].end(),
      {made::building("Mill").bit(232, 15), made::building("Pier").bit(236, 0),
       made::building("Forge").i32(224, 0), made::building("Barricade").i32(208, 0),
       made::building("Moot").bit(236, 3)});
  scenario.sections["CITY"].push_back(made::city("Far East", 1, {8, 14}));
  Import made(scenario.bytes());
  const auto refusal = [&](int city, const empire::Item& item) {
    return refusal_of(
        empire::check_item(made.rules, made.state, made.state.cities[CityId{city}], item));
  };
  Tabletop& game = made.game;
  EXPECT_EQ(refusal(0, game.unit_item("guard")), "not refused");
  EXPECT_EQ(refusal(1, game.unit_item("guard")), "empire-not-our-unit");
  EXPECT_EQ(refusal(1, game.improvement_item("mill")), "empire-needs-river");
  EXPECT_EQ(refusal(1, game.improvement_item("pier")), "empire-needs-coast");
  EXPECT_EQ(refusal(1, game.improvement_item("forge")), "empire-needs-resource");
  EXPECT_EQ(refusal(1, game.improvement_item("barricade")), "empire-needs-government");
  game.add_improvement(CityId{2}, "moot");
  EXPECT_EQ(refusal(1, game.improvement_item("moot")), "empire-already-built");
  EXPECT_EQ(refusal(0, game.improvement_item("moot")), "not refused");
}

TEST(ForeignRules, SayOutrightWhatIsNeverToBeBuilt) {
  made::Scenario scenario = made::two_realms();
  scenario.at("BLDG", made::shrine).i32(140, made::shrine);
  scenario.at("GOOD").i32(56, 0);
  scenario.at("PRTO", made::guard).i32(120, 0);
  scenario.at("PRTO", made::worker).i32(116, made::settler);
  const Import made(scenario.bytes());
  const empire::Improvement& shrine = row_in(made.rules.improvements, "shrine");
  EXPECT_FALSE(shrine.needs);
  EXPECT_FALSE(made.rules.techs[shrine.tech.value()].studied);
  EXPECT_TRUE(row_in(made.rules.units, "guard").built_by.value().empty());
  EXPECT_TRUE(row_in(made.rules.units, "digger").built_by.value().empty());
}

TEST(ForeignRules, PlayWithNothingToBuildOrLearn) {
  made::Scenario scenario = made::Scenario().with_rules();
  for (const char* tag : {"BLDG", "PRTO", "TECH", "GOOD", "CULT"}) scenario.sections[tag].clear();
  scenario.sections["GOVT"].resize(1);
  Import made(scenario.bytes());
  EXPECT_EQ(made.reported("import-added-from-our-rules"), "Palace, Anarchy, Warrior");
  EXPECT_EQ(made.rules.barbarians.camp_percent, 0);
  EXPECT_EQ(made.state.cities.size(), 3) << "with no settlers, each begins with a city";
  made.play(30);
  EXPECT_EQ(made.state.turn, 30);
}

TEST(ForeignRules, PlayWhenAllIsFreeAndUpgradesGoRound) {
  made::Scenario scenario = made::two_realms();
  for (made::Blob& type : scenario.sections["PRTO"]) type.i32(80, 0).i32(108, 0);
  for (made::Blob& building : scenario.sections["BLDG"]) building.i32(144, 0);
  for (made::Blob& tech : scenario.sections["TECH"]) tech.i32(64, 0);
  scenario.at("PRTO", made::settler).i32(116, made::worker);
  scenario.at("PRTO", made::worker).i32(116, made::settler);
  scenario.at("PRTO", made::guard).i32(116, made::galley);
  Import made(scenario.bytes());
  EXPECT_FALSE(row_in(made.rules.units, "guard").replaced_by);
  made.play(30);
  EXPECT_EQ(made.state.turn, 30);
}

TEST(ForeignRules, ReadBackFromTheirModAsTheyWere) {
  made::Scenario scenario = made::two_realms();
  scenario.at("RACE", 1).text(4, "\"Q\\\xE9\" # ]");
  for (const std::string& bytes : {scenario.bytes(), made::save(false)}) {
    EXPECT_EQ(to_json(through_mod(Import(bytes).rules)), to_json(Import(bytes).rules));
  }
}

struct Dependent {
  ById<empire::UnitType, std::optional<empire::TechId>> gates;
  IdSet<empire::Tech> techs;
  int figure = 0;
};
LIMES_FIELDS(Dependent, gates, techs, figure)

TEST(ForeignRules, KeepOtherPartsReferencesByKey) {
  made::Scenario scenario = made::two_realms();
  scenario.at("TECH", 1).text(0, "Pottery");
  scenario.at("PRTO", made::guard).text(4, "Warrior");
  scenario.at("PRTO", made::worker).text(4, "Worker");
  const Import made(scenario.bytes());
  const auto read = [](const std::vector<SourceFile>& layers, const empire::Rules& rules) {
    return must(read_toml<Dependent>(
        layers, [](const auto&, Faults&) {}, Catalog::of(rules)));
  };
  std::vector<SourceFile> layers{{"ours", R"(figure = 7
techs = ["pottery", "ritual"]
gates = { warrior = "pottery", worker = "ritual", archer = "pottery" })"}};
  const Dependent ours = read(layers, base_rules());
  for (SourceFile& file :
       write_references(schema::ref_to(ours), Catalog::of(base_rules()), made.rules)) {
    layers.push_back(std::move(file));
  }
  EXPECT_EQ(to_json(read(layers, made.rules)),
            R"({"gates":[null,null,1,null],"techs":[1],"figure":7})");
}

}  // namespace
}  // namespace limes::import::civ3
