#include <fmt/core.h>

#include <boost/json/parse.hpp>

#include "game/headless/run.hpp"
#include "game/save.hpp"
#include "server/game_files.hpp"
#include "server/system/compression.hpp"
#include "server/talk.hpp"
#include "support/disk.hpp"
#include "support/expect.hpp"

// The real saves in tests/saves, of every format that there has been.
namespace limes::server {
namespace {

namespace json = boost::json;
using testing::must;

game::Game open_fixture(int format, std::string_view name) {
  return must(open_game_file(fmt::format("tests/saves/{}/{}.limes", format, name))).game;
}

/// Later formats may add fields. One that moves a field must say here where it went.
void expect_kept(const json::value& stored, const json::value& now, const std::string& path) {
  if (stored.is_object() && now.is_object()) {
    for (const auto& [name, field] : stored.get_object()) {
      const std::string inner = fmt::format("{}.{}", path, std::string_view(name));
      const json::value* kept = now.get_object().if_contains(name);
      ASSERT_NE(kept, nullptr) << inner << " is lost";
      expect_kept(field, *kept, inner);
    }
  } else if (stored.is_array() && now.is_array()) {
    ASSERT_EQ(stored.get_array().size(), now.get_array().size()) << path;
    for (std::size_t index = 0; index < stored.get_array().size(); ++index) {
      expect_kept(stored.at(index), now.at(index), fmt::format("{}[{}]", path, index));
    }
  } else {
    EXPECT_TRUE(stored == now) << path << " has changed";
  }
}

// E-SAVE-2: the map, the jobs, the decisions and the generators are among what is compared.
TEST(OldSaves, OpenWithEveryValueAsItWasStoredAndPlayOn) {
  for (int format = 1; format <= game::newest_format(); ++format) {
    const auto saves = testing::files_in(fmt::format("tests/saves/{}", format), ".limes");
    ASSERT_FALSE(saves.empty()) << format;
    for (const SourceFile& save : saves) {
      SCOPED_TRACE(save.name);
      const std::string stored = must(decompress(save.text));
      game::Game game = must(open_game_file(save.name)).game;
      expect_kept(json::parse(stored).at("game"), json::parse(write_save(game)).at("game"), "game");

      must(game::run(game, {.turns = 2}, one_by_one));
      must(game::check_game(game));
    }
  }
}

// E-SAVE-1, E-SAVE-2
TEST(OldSaves, ACampaignOfFormat1FinishesItsRoundAndItsRoad) {
  game::Game game = open_fixture(1, "campaign");
  const Point site{38, 8};
  EXPECT_EQ(game.empire->turn, 40);
  EXPECT_EQ(empire::whose_turn(*game.empire), empire::PlayerId{1});
  EXPECT_FALSE(game.empire->world[site].road);

  must(game::run(game, {.turns = 1}, one_by_one));
  EXPECT_TRUE(game.empire->world[site].road);
}

TEST(OldSaves, ACityOfFormat1HasCartsOnTheWay) {
  const game::Game game = open_fixture(1, "city");
  EXPECT_TRUE(std::ranges::any_of(game.city->walkers, [](const city::Walker& walker) {
    return walker.cargo && walker.cargo->units > 0 && walker.on_the_move();
  }));
}

TEST(OldSaves, ASiegeOfFormat1IsFoughtToItsEnd) {
  game::Game game = open_fixture(1, "siege");
  EXPECT_EQ(game.siege->cycle, 40);
  EXPECT_FALSE(game.siege->ending);

  must(game::run(game, {}, one_by_one));
  EXPECT_TRUE(game.siege->ending);
}

TEST(OldSaves, AHomeOfFormat1KeepsItsGamesWinsAndBlueprints) {
  const testing::Scratch home;
  std::filesystem::copy("tests/saves/1/home", home.path());
  Sitting player(home.path());
  EXPECT_EQ(player.send(ListMissions{}).wins.value(), (std::vector<Win>{{"attack-1", ""}}));
  EXPECT_EQ(player.send(ListBlueprints{}).blueprints.value().at(0).name, "Дворик");

  const std::vector<SavedGame> saves = player.saves();
  ASSERT_EQ(saves.size(), 3U);
  EXPECT_EQ(saves[1].name, "Весна");
  for (const SavedGame& save : saves) {
    player.insist(LoadGame{save.latest.key});
    for (const SaveEntry& earlier : save.earlier) player.insist(LoadGame{earlier.key});
  }
  player.carry_on();
  EXPECT_EQ(player.host.game()->city->finance.tax_rate, 3);
}

}  // namespace
}  // namespace limes::server
