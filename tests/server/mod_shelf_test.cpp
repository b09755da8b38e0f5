#include "server/mod_shelf.hpp"

#include "game/start/new_game.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace limes::server {
namespace {

class Mods : public ::testing::Test {
 protected:
  int turn_limit() const {
    const game::RuleFolders folders = testing::must(shelf.folders());
    return testing::must(game::read_rules(folders, "empire")).empire.calendar.turn_limit;
  }

  testing::Scratch home;
  ModShelf shelf{home.path("mods")};
};

TEST_F(Mods, ThePlayersOwnComeBeforeThoseShippedAndTheLaterChosenWins) {
  home.write("mods/short/empire.toml", "calendar.turn_limit = 10");
  home.write("mods/Долгая игра/empire.toml", "calendar.turn_limit = 900");
  home.write("mods/.git/empire.toml", "");
  std::vector<std::string> keys;
  for (const ModCard& card : shelf.list().mods) keys.push_back(card.key);
  EXPECT_EQ(keys, (std::vector<std::string>{"short", "Долгая игра", "slingers"}));

  testing::must(shelf.choose({"Долгая игра", "short"}));
  EXPECT_EQ(turn_limit(), 10);
  testing::must(shelf.choose({"slingers", "Долгая игра"}));
  EXPECT_EQ(turn_limit(), 900);
}

TEST_F(Mods, AFaultyOneIsRefusedAndTheChoiceStands) {
  home.write("mods/short/empire.toml", "calendar.turn_limit = 10");
  home.write("mods/bad/empire.toml", "calendar.turn_limt = 20");
  testing::must(shelf.choose({"short"}));
  EXPECT_EQ(testing::refusal_of(shelf.choose({"short", "bad"})), "server-bad-mod");
  EXPECT_EQ(shelf.list().chosen, std::vector<std::string>{"short"});
}

TEST_F(Mods, NothingOutsideTheModsIsRead) {
  const std::string outside = home.write("private/text/en.ftl", "secret = Not for saves");
  for (const std::string& key :
       {std::string("../private"), home.path("private"), std::string("..")}) {
    EXPECT_EQ(testing::refusal_of(shelf.choose({key})), "server-no-such-mod");
  }

  home.write("mods/linked/text/ru.ftl", "mod-name = Ссылка");
  std::filesystem::create_symlink(outside, home.path("mods/linked/text/en.ftl"));
  EXPECT_EQ(testing::refusal_of(shelf.choose({"linked"})), "server-bad-mod");
  EXPECT_TRUE(shelf.list().mods.front().text.empty());
}

}  // namespace
}  // namespace limes::server
