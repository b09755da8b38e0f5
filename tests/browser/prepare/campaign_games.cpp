#include "campaign_games.hpp"

namespace limes::game::testing {

Game capital_of_wonders() {
  constexpr int third_level = 100;
  constexpr int rounds = 5;

  Tabletop table(2, 1);
  const empire::CityId id = table.add_city(first_player, uv(0, 0), 3);
  table.add_city(first_player, uv(0, -7), 1);
  table.add_city(second_player, {2, 2});
  for (const char* key : {"pyramids", "colossus", "mausoleum"}) table.add_improvement(id, key);
  table.teach(first_player, "ritual");
  table.player(first_player).gold = 400;

  empire::City& capital = table.city(id);
  const int rate = empire::culture_rate(table.rules, capital, table.state.turn);
  empire::add_culture(capital, third_level - 1 - rounds * rate);
  table.refresh();
  return game_on(table, Mode::campaign);
}

}  // namespace limes::game::testing
