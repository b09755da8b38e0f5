#include "game/start/new_game.hpp"
#include "game/support/games.hpp"

namespace limes::game::testing {
namespace {

TEST(Rules, AFileThatNothingWouldReadIsAnError) {
  const RuleFolders folders = with_mod({{"units.toml", ""}});
  EXPECT_EQ(
      error_of(read_rules(folders, "empire")),
      "mod/units.toml:1: a rules file belongs in one of the folders empire, city, siege, campaign, "
      "looks; did you mean \"city\"?");
}

TEST(Rules, AUnitMustNameATroopOfTheSiege) {
  const RuleFolders folders = with_mod({{"empire.toml", "[units.warrior]\ntroop = \"levvy\""}});
  EXPECT_EQ(error_of(read_rules(folders, "campaign")),
            R"(mod/empire.toml:2: units.warrior.troop cannot be "levvy"; did you mean "levy"?)");
}

// S-WORK-1
TEST(WorkPrices, AModPricesAWorkOnceAndCannotPartTheTwoScales) {
  const auto read = [](const std::string& path, const std::string& text) {
    return read_rules(with_mod({{path, text}}), "city");
  };
  const Rules dearer = must(read("siege/moat.toml", "[works.moat]\ncost = 9"));
  EXPECT_EQ(dearer.city.buildings[dearer.city.buildings.find("moat").value()].cost, 9);
  const Result<Rules> parted = read("city/moat.toml", "[buildings.moat]\ncost = 9");
  ASSERT_FALSE(parted);
  EXPECT_NE(parted.error().text.find("change works.moat.cost"), std::string::npos);
}

TEST(NewGame, RefusesAChoiceThatItsModeWouldIgnore) {
  EXPECT_EQ(error_of(new_game(base_folders(), {.mode = Mode::city, .players = 3})),
            "city mode has no number of players to choose");
  EXPECT_EQ(error_of(new_game(base_folders(), {.mode = Mode::siege, .scenario = "great_castle"})),
            R"(there is no siege scenario "great_castle"; did you mean "great-castle"?)");
}

}  // namespace
}  // namespace limes::game::testing
