// Writes the saves that browser tests start from. Run it in the project's root.

#include <iostream>

#include "campaign_games.hpp"
#include "empire_games.hpp"
#include "game/campaign/scouting.hpp"
#include "game/support/assaults.hpp"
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

/// The human has two cities, a worker and 400 gold, and may adopt monarchy.
/// The neighbour is at peace, and knows pottery.
Game realm_at_peace(int humans) {
  Tabletop table(2, humans);
  table.add_city(first_player, uv(0, 0), 4, 12);
  table.add_city(first_player, uv(0, -4), 2, 12);
  table.add_city(second_player, uv(5, 0), 3, 12);
  table.add_unit(first_player, "worker", uv(0, 0));
  table.player(first_player).gold = 400;
  const auto& governments = table.rules.governments;
  const empire::TechId tech = governments[governments.find("monarchy").value()].tech.value();
  table.teach(first_player, table.rules.techs[tech].key);
  table.teach(second_player, "pottery");
  return game_on(table, Mode::empire);
}

/// The human's eight swordsmen stand before a governed town with walls and two spearmen.
Game army_at_a_living_town() {
  Game game = town_behind_walls(1, 3, 8);
  draw_up(game, {"swordsman", "spearman", 8, 2}, 0);
  game.empire->players[second_player].human = false;
  scout_towns(game);
  return game;
}

/// The human holds that town, and nobody has come yet.
Game living_town_to_defend() {
  Game game = town_behind_walls(1, 3, 8);
  draw_up(game, {.defender = "spearman", .defenders = 2}, 0);
  game.empire->players[first_player].human = false;
  give(game, EmpireOrder{empire::EndTurn{}});
  return game;
}

std::optional<Game> game_named(std::string_view name) {
  if (name == "frontier") return contested_frontier();
  if (name == "siege") return army_at_the_walls();
  if (name == "assault") return army_at_a_living_town();
  if (name == "beset") return living_town_to_defend();
  if (name == "invasion") return threatened_city();
  if (name == "conquest") return army_at_an_open_city();
  if (name == "wonders") return capital_of_wonders();
  if (name == "realm") return realm_at_peace(1);
  if (name == "shared") return realm_at_peace(2);
  if (name == "strait") return port_on_a_strait();
  if (name == "field") return armies_in_the_field();
  if (name == "eve") return eve_of_victory();
  if (name == "ballot") return council_in_session();
  if (name == "culture") return won_by_culture();
  if (name == "domination") return won_by_domination();
  return std::nullopt;
}

}  // namespace
}  // namespace limes::game::testing

int main(int argc, char** argv) {
  using namespace limes;

  const std::optional<game::Game> game = game::testing::game_named(argc == 3 ? argv[1] : "");
  if (!game) {
    std::cerr << "usage: prepare_save NAME OUTPUT.limes\n";
    return 2;
  }
  limes::testing::must(server::write_file(argv[2], server::pack_game(*game)));
}
