#include "server/limits.hpp"

#include <boost/json/value.hpp>

#include "base/schema/json.hpp"
#include "game/save.hpp"
#include "game/start/new_game.hpp"
#include "server/game_files.hpp"
#include "server/system/compression.hpp"
#include "server/system/files.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"

// Each limit, at its edge and one past it. Those of HTTP and the socket are in tests/cli.
namespace limes::server {
namespace {

using testing::error_of;
using testing::must;

Result<game::Game> through_a_file(const game::Game& game) {
  return decompress(pack_game(game)).and_then(game::read_save);
}

TEST(Limits, AWorldOf362With32Players) {
  game::Game game{.mode = game::Mode::empire,
                  .rules = must(game::read_rules(must(read_rule_folders()), "empire"))};
  empire::Rules& rules = game.rules.empire;
  const empire::Civilization pattern = *rules.civilizations.begin();
  for (int number = 0; number < 32; ++number) {
    empire::Civilization added = pattern;
    added.key += std::to_string(number);
    rules.civilizations.add(std::move(added));
  }
  rules.sizes.begin()->side = 362;

  game.empire = must(empire::start(rules, {.size = 362, .players = 32}));
  EXPECT_EQ(error_of(through_a_file(game)), "no error");
  EXPECT_EQ(error_of(empire::start(rules, {.size = 362, .players = 33})),
            "a game has from 2 to 32 players, not 33");
  rules.sizes.begin()->side = 364;
  EXPECT_NE(error_of(through_a_file(game)).find("to 362, not 364"), std::string::npos);
}

TEST(Limits, ATownOf256) {
  const game::RuleFolders rules = must(read_rule_folders());
  const auto town = [&](int side) {
    return game::new_game(rules, {.mode = game::Mode::city, .size = side});
  };
  EXPECT_EQ(error_of(town(256).and_then(through_a_file)), "no error");
  EXPECT_NE(error_of(town(257)).find("to 256, not 257"), std::string::npos);
}

TEST(Limits, AFileOf64Megabytes) {
  const testing::Scratch folder;
  const std::string file = folder.write("large", "");
  std::filesystem::resize_file(file, most_file_bytes);
  EXPECT_EQ(must(read_file(file)).size(), 64U << 20U);
  std::filesystem::resize_file(file, most_file_bytes + 1);
  EXPECT_EQ(error_of(read_file(file)), file + " is larger than the limit of 64 MB");
}

TEST(Limits, AFileThatUnpacksTo512Megabytes) {
  const std::string megabyte = compress(std::string(1U << 20U, ' '));
  std::string frames;
  for (int count = 0; count < 512; ++count) frames += megabyte;
  EXPECT_EQ(must(decompress(frames)).size(), 512U << 20U);
  EXPECT_EQ(error_of(decompress(frames + compress(" "))), "it unpacks past the limit of 512 MB");
}

TEST(Limits, NestingOf64) {
  const auto nested = [](std::size_t depth) {
    return schema::parse_json(std::string(depth, '[') + std::string(depth, ']'));
  };
  EXPECT_EQ(error_of(nested(64)), "no error");
  EXPECT_EQ(error_of(nested(65)), "the text is nested more than 64 deep");
}

}  // namespace
}  // namespace limes::server
