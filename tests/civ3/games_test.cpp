#include "civ3/importing.hpp"

namespace limes::import::civ3 {
namespace {

std::string people_of(const Import& made, const empire::Player& player) {
  return made.rules.civilizations[player.civilization].key;
}

// E-BORDER-13
TEST(Scenario, BringsItsPlayersCitiesAndUnits) {
  const Import made(made::two_realms().bytes());
  const empire::City& west = made.state.cities[empire::CityId{0}];
  EXPECT_EQ(std::tuple(west.name, west.size(), west.culture()), std::tuple("West", 3, 15));
  EXPECT_TRUE(west.has(id_in(made.rules.improvements, "shrine")));
  EXPECT_EQ(empire::standing_of(made.rules, made.state, second_player).tiles, 9);
  EXPECT_EQ(made.state.players[first_player].gold, 77);
  EXPECT_EQ(made.state.units.size(), 2);
  EXPECT_EQ(people_of(made, made.human()), "land_2");
  EXPECT_EQ(made.conversion.title, "Made");
}

TEST(Scenario, IsTheSamePackedOrNot) {
  const std::string bytes = made::two_realms().bytes();
  EXPECT_EQ(hash_of(Import(made::imploded(bytes)).state), hash_of(Import(bytes).state));
}

TEST(Scenario, LetsThePlayerPickASeat) {
  const std::string bytes = made::two_realms().bytes();
  for (const char* seat : {"land_1", "LAND 1", "0"}) {
    const Import made(bytes, seat);
    EXPECT_EQ(people_of(made, made.human()), "land_1");
    EXPECT_EQ(made.opening.seats.size(), 2);
  }
  const Conversion conversion = must(convert(base_rules(), bytes));
  EXPECT_EQ(error_of(open_game(conversion.rules, conversion, "Land 3")),
            R"(it has no seat "Land 3"; the seats are Land 1, Land 2)");
}

TEST(Scenario, WithoutAMapStartsOnANewWorldAsAnyCivilization) {
  Import made(made::Scenario().with_rules(12).bytes(), "Land 12");
  EXPECT_EQ(people_of(made, made.human()), "land_12");
  EXPECT_EQ(made.opening.seats.size(), 12);
  EXPECT_EQ(made.state.civilization_count(), 8);
  made.play(5);
  EXPECT_GE(made.state.cities.size(), 8);
}

TEST(Scenario, FindsStartsForThoseWhoHaveNone) {
  made::Scenario scenario = made::Scenario().with_rules().with_map(40, 40);
  scenario.sections["SLOC"] = {made::Blob(16).numbers(0, {made::nation, 3, 10, 10}),
                               made::Blob(16).numbers(0, {0, 0, 0, 0})};
  const Import made(scenario.bytes());
  ASSERT_EQ(made.state.units.size(), 4);
  EXPECT_EQ(people_of(made, made.human()), "land_3");
  EXPECT_EQ(made.state.occupier_of({10, 10}), first_player);
  EXPECT_GE(made.state.world.shape.distance({10, 10}, made.state.units[empire::UnitId{3}].at), 12);
}

TEST(Scenario, LeavesOutWhatCannotStandAndSaysSo) {
  made::Scenario scenario = made::two_realms();
  for (const made::Blob& city :
       {made::city("Atlantis", 0, {0, 0}), made::city("Twin", 1, {2, 6}),
        made::city("Nowhere", 0, {99, 1}), made::city("Free", 9, {8, 8})}) {
    scenario.sections["CITY"].push_back(city);
  }
  scenario.sections["UNIT"] = {
      made::unit(made::guard, 0, {4, 0}),  made::unit(made::galley, 0, {4, 0}),
      made::unit(made::guard, 0, {8, 0}),  made::unit(made::guard, 0, {12, 12}),
      made::unit(made::glider, 0, {2, 6}), made::unit(made::guard, 5, {8, 4}, made::tribe)};
  const Import made(scenario.bytes());
  EXPECT_EQ(made.reported("import-left-out-cities-without-a-site"), "Atlantis, Twin, Nowhere");
  EXPECT_EQ(made.reported("import-left-out-cities-of-nobody"), "Free");
  EXPECT_EQ(made.reported("import-left-out-units-without-a-place"), "2");
  EXPECT_EQ(made.reported("import-left-out-aircraft-and-unknown-units"), "1");
  const Point berth{4, 0};
  EXPECT_EQ(made.state.occupants[berth].units.size(), 2) << "the guard is aboard";
  EXPECT_EQ(made.state.occupier_of({8, 4}), made.state.barbarians);
}

// E-MAP-3
TEST(Scenario, PlaysOnAMapOfAnyShape) {
  for (const Point sides : {Point{17, 15}, Point{14, 31}, Point{13, 14}}) {
    for (const int wraps : {0, 1, 2, 3}) {
      made::Scenario scenario = made::two_realms().with_map(sides.x, sides.y, wraps);
      scenario.at("TILE", (9 * sides.x + 5) / 2).u8(34, made::volcano << 4);
      Import made(scenario.bytes());
      const Point crater{5, 9};
      EXPECT_EQ(made.state.world[crater].terrain, id_in(made.rules.terrains, "volcano"));
      EXPECT_EQ(made.state.world.shape.wrap_y, wraps >= 2);
      EXPECT_EQ(made.state.cities.size(), 2);
      made.play(10);
    }
  }
}

TEST(WholeGameScenario, PlaysWith31CivilizationsAnd400Cities) {
  for (const bool own_rules : {true, false}) {
    made::Scenario scenario = made::Scenario().with_map(120, 124, 1);
    if (own_rules) scenario.with_rules(31);
    for (int nation = 1; nation <= 31; ++nation) {
      scenario.sections["LEAD"].push_back(made::leader(nation));
    }
    for (int number = 0; number < 400; ++number) {
      const Point at{number % 20 * 6, 4 + number / 20 * 6};
      scenario.sections["CITY"].push_back(made::city("City", number * 31 / 400, at, number));
    }
    Import made(scenario.bytes());
    EXPECT_EQ(made.state.civilization_count(), 31);
    EXPECT_EQ(made.state.cities.size(), 400);
    made.play(30);
    EXPECT_EQ(made.state.turn, 30);
  }
}

// E-BORDER-1, E-CULT-2
TEST(SavedGame, GoesOnFromWhereItWas) {
  Import made(made::save());
  EXPECT_EQ(made.state.turn, 11);
  EXPECT_EQ(empire::year_of(made.rules, 11), -400);
  const empire::City& prize = made.state.cities[empire::CityId{1}];
  EXPECT_EQ(std::tuple(prize.culture(), prize.culture_for(first_player)), std::tuple(3, 8));
  EXPECT_EQ(prize.citizens.front().nation, first_player);
  EXPECT_EQ(empire::year_of(made.rules, prize.founded), -480);
  EXPECT_EQ(prize.building, made.game.unit_item("guard"));

  const empire::Player& human = made.human();
  EXPECT_EQ(made.state.players.id_of(human), second_player);
  EXPECT_EQ(std::tuple(human.gold, human.rates.science, human.research.science),
            std::tuple(50, 60, 7));
  EXPECT_TRUE(human.at_war_with(first_player));
  EXPECT_TRUE(human.events.empty());
  EXPECT_TRUE(made.game.view(first_player).explored({11, 11}));
  EXPECT_FALSE(made.game.view(second_player).explored({3, 3}));
  EXPECT_EQ(made.state.units[empire::UnitId{0}].hit_points, 2);
  made.play(10);
}

TEST(SavedGame, ThatIsWonCanBePlayedOn) {
  const Import made(made::save(true, 1));
  EXPECT_EQ(made.rules.victories, std::vector{empire::Victory::time});
  EXPECT_EQ(made.reported("import-left-out-victories-of-a-decided-game"), "");
}

TEST(SavedGame, UnderTheStandardRulesBorrowsThemOrTakesOurs) {
  const Import under_ours(made::save(false));
  EXPECT_EQ(people_of(under_ours, under_ours.human()), "egypt");
  EXPECT_EQ(to_json(under_ours.rules.units), to_json(base_rules().units));
  EXPECT_EQ(under_ours.reported("import-left-out-standard-rules"), "");

  const Import borrowing(made::save(false), {}, SourceFile{"a.biq", made::two_realms().bytes()});
  EXPECT_EQ(people_of(borrowing, borrowing.human()), "land_2");
  EXPECT_EQ(borrowing.reported("import-left-out-standard-rules"), "no line");
  EXPECT_EQ(error_of(convert(base_rules(), made::save(false),
                             SourceFile{"a.biq", made::Scenario().bytes()})),
            "its rules cannot come from a.biq: it has no rules of its own");
}

TEST(Refusal, NamesAnOldFormat) {
  made::Scenario scenario;
  EXPECT_TRUE(refusal_for(scenario.bytes("BIC ")).starts_with("it is a .bic scenario"));
  scenario.header.i32(8, 11);
  EXPECT_NE(refusal_for(scenario.bytes()).find(".bix of Play the World"), std::string::npos);
  std::string save = made::save();
  save[6] = 17;
  EXPECT_TRUE(refusal_for(save).starts_with("it is a Civilization III save of version 17.10"));
  EXPECT_EQ(refusal_for("hello"), "it is damaged, or is not a Civilization III scenario or save");
}

TEST(Refusal, NamesTheDamage) {
  const auto refusal_after = [](auto damage) {
    made::Scenario scenario = made::two_realms();
    damage(scenario);
    return refusal_for(scenario.bytes());
  };
  EXPECT_EQ(refusal_after([](auto& file) { file.at("PRTO").bytes.resize(200); }),
            "it is corrupt: a PRTO record is too short");
  EXPECT_EQ(refusal_after([](auto& file) { file.sections["TILE"].pop_back(); }),
            "it is corrupt: the count of tiles cannot be 127");
  EXPECT_EQ(refusal_after([](auto& file) { file.at("WMAP").i32(28, 364); }),
            "its map is 364 by 16, and no side can be longer than 362");
  EXPECT_EQ(refusal_after([](auto& file) { file.at("LEAD").i32(76, 9); }),
            "it is corrupt: player 1 is of civilization 9, which the rules lack");
  EXPECT_EQ(refusal_after([](auto& file) { file.at("TILE").u8(34, 0xF0); }),
            "it is corrupt: the rules have no terrain 15, which tile (0, 0) has");
}

TEST(Refusal, MeetsEveryTruncation) {
  const std::string scenario = made::two_realms().bytes();
  for (const std::string& whole : {scenario, made::imploded(scenario), made::save()}) {
    for (std::size_t length = 30; length + 30 < whole.size(); length += 397) {
      EXPECT_TRUE(refusal_for(whole.substr(0, length)).starts_with("it is truncated")) << length;
    }
  }
}

}  // namespace
}  // namespace limes::import::civ3
