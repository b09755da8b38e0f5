// Writes the saves that browser tests start from. Run it in the project's root.

#include <iostream>

#include "game/support/games.hpp"
#include "server/game_files.hpp"
#include "server/system/files.hpp"

namespace limes::game::testing {
namespace {

/// The human's army stands at uv(4, 0), at peace with a rival whose only city is at uv(5, 0).
Game army_at_an_open_city() {
  Tabletop table(2, 1);
  table.add_city(first_player, uv(0, 0), 3, 12);
  table.add_city(second_player, uv(5, 0), 3, 4);
  table.add_unit(second_player, "warrior", uv(5, 0));
  for (int count = 0; count < 4; ++count) table.add_unit(first_player, "swordsman", uv(4, 0));
  return game_on(table, Mode::campaign);
}

std::optional<Game> game_named(std::string_view name) {
  if (name == "frontier") return contested_frontier();
  if (name == "siege") return army_at_the_walls();
  if (name == "conquest") return army_at_an_open_city();
  return std::nullopt;
}

}  // namespace
}  // namespace limes::game::testing

int main(int argc, char** argv) {
  using namespace limes;

  const std::optional<game::Game> game = game::testing::game_named(argc == 3 ? argv[1] : "");
  if (!game) {
    std::cerr << "usage: prepare_save frontier|siege|conquest OUTPUT.limes\n";
    return 2;
  }
  limes::testing::must(server::write_file(argv[2], server::pack_game(*game)));
}
