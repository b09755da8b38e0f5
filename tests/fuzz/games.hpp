#pragma once

#include <fuzzer/FuzzedDataProvider.h>

#include "game/migrations.hpp"
#include "game/support/random_play.hpp"
#include "server/game_files.hpp"
#include "support/expect.hpp"

namespace limes::fuzzing {

/// A small game of each mode, and the real saves of the newest format.
inline const std::vector<game::Game>& games() {
  static const std::vector<game::Game> all = [] {
    using enum game::Mode;
    std::vector<game::Game> made;
    for (const game::Mode mode : {campaign, empire, city, siege}) {
      made.push_back(game::testing::under_way(mode));
    }
    const std::string folder = "tests/saves/" + std::to_string(game::newest_format());
    for (const char* name : {"/campaign.limes", "/city.limes", "/siege.limes"}) {
      made.push_back(testing::must(server::open_game_file(folder + name)).game);
    }
    return made;
  }();
  return all;
}

/// The input is read as a run of choices, and gives zeros once it is used up.
inline testing::Choose choices_from(FuzzedDataProvider& input) {
  return [&input](int limit) { return input.ConsumeIntegralInRange(0, limit - 1); };
}

}  // namespace limes::fuzzing
