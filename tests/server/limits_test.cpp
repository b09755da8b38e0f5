#include "server/limits.hpp"

#include <sys/resource.h>

#include <boost/json/value.hpp>
#include <ctime>

#include "base/schema/json.hpp"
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
  return unpack_game(pack_game(game));
}

std::string packed_megabytes(std::string_view pattern, int count) {
  std::string text;
  while (text.size() < 1U << 20U) text += pattern;
  const std::string frame = compress(text);
  std::string frames;
  for (int added = 0; added < count; ++added) frames += frame;
  return frames;
}

/// Holds the process to so much of a resource for as long as it lives.
class Cap {
 public:
  Cap(int resource, rlim_t most) : resource_(resource) {
    getrlimit(resource_, &before_);
    const rlimit capped{most, before_.rlim_max};
    EXPECT_EQ(setrlimit(resource_, &capped), 0);
  }
  Cap(const Cap&) = delete;
  Cap& operator=(const Cap&) = delete;
  ~Cap() { setrlimit(resource_, &before_); }

 private:
  int resource_;
  rlimit before_{};
};

/// The caps stand for a small machine, and measure nothing: what is let in needs far less.
class Limits : public ::testing::Test {
  Cap memory_{RLIMIT_DATA, rlim_t{2} << 30U};
  Cap seconds_{RLIMIT_CPU, static_cast<rlim_t>(std::clock() / CLOCKS_PER_SEC + 60)};
};

TEST_F(Limits, AWorldOf362With32Players) {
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

TEST_F(Limits, ATownOf256) {
  const game::RuleFolders rules = must(read_rule_folders());
  const auto town = [&](int side) {
    return game::new_game(rules, {.mode = game::Mode::city, .size = side});
  };
  EXPECT_EQ(error_of(town(256).and_then(through_a_file)), "no error");
  EXPECT_NE(error_of(town(257)).find("to 256, not 257"), std::string::npos);
}

TEST_F(Limits, ASiegeBoardOf256) {
  const game::Rules rules = must(game::read_rules(must(read_rule_folders()), "siege"));
  const auto march = [&](std::size_t width, int height) {
    std::string sketch;
    for (int row = 0; row < height; ++row) sketch += std::string(width, '.') + '\n';
    sketch.front() = 'A';
    sketch[sketch.size() - 2] = 's';
    return error_of(siege::trace_sketch(rules.siege, sketch, 40));
  };
  EXPECT_EQ(march(256, 256), "no error");
  EXPECT_EQ(march(257, 256), "line 1, column 257: a board is at most 256 cells wide");
  EXPECT_EQ(march(256, 257), "line 257, column 1: a board has at most 256 rows");
}

TEST_F(Limits, AFileOf64Megabytes) {
  const testing::Scratch folder;
  const std::string file = folder.write("large", "");
  std::filesystem::resize_file(file, most_file_bytes);
  EXPECT_EQ(must(read_file(file)).size(), 64U << 20U);
  std::filesystem::resize_file(file, most_file_bytes + 1);
  EXPECT_EQ(error_of(read_file(file)), file + " is larger than the limit of 64 MB");
}

TEST_F(Limits, AFileThatUnpacksTo512Megabytes) {
  const std::string frames = packed_megabytes(" ", 512);
  EXPECT_EQ(must(decompress(frames)).size(), 512U << 20U);
  EXPECT_EQ(error_of(decompress(frames + compress(" "))), "it unpacks past the limit of 512 MB");
}

TEST_F(Limits, ASmallFileIsRefusedWhenItsMemoryCannotBeHad) {
  const std::string zeros = compress("[") + packed_megabytes("0,", 500) + compress("0]");
  EXPECT_EQ(error_of(unpack_game(zeros)), "it needs more memory than there is");
}

TEST_F(Limits, NestingOf64) {
  const auto nested = [](std::size_t depth) {
    return schema::parse_json(std::string(depth, '[') + std::string(depth, ']'));
  };
  EXPECT_EQ(error_of(nested(64)), "no error");
  EXPECT_EQ(error_of(nested(65)), "the text is nested more than 64 deep");
}

}  // namespace
}  // namespace limes::server
