// Writes the saves that browser tests start from. Run it in the project's root.

#include <iostream>

#include "game/support/games.hpp"
#include "server/game_files.hpp"
#include "server/system/files.hpp"

int main(int argc, char** argv) {
  using namespace limes;

  const std::string_view name = argc == 3 ? argv[1] : "";
  if (name != "frontier" && name != "siege") {
    std::cerr << "usage: prepare_save frontier|siege OUTPUT.limes\n";
    return 2;
  }
  const game::Game game =
      name == "frontier" ? game::testing::contested_frontier() : game::testing::army_at_the_walls();
  limes::testing::must(server::write_file(argv[2], server::pack_game(game)));
}
