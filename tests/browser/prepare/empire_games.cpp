#include "empire_games.hpp"

#include "empire/support/politics.hpp"
#include "empire/turn/victory.hpp"
#include "empire/turn/vote.hpp"

namespace limes::game::testing {

using empire::Improvement;
using empire::testing::raise;
using empire::testing::third_player;
using empire::testing::three_neighbours;

Game port_on_a_strait() {
  Tabletop table(2, 1);
  for (int v = -8; v <= 8; ++v) {
    table.set_terrain(uv(1, v), "coast");
    table.set_terrain(uv(2, v), "coast");
  }
  table.add_city(first_player, uv(0, 0), 3, 12);
  table.add_city(second_player, {2, 2});
  for (const char* key : {"settler", "spearman", "galley"}) {
    table.add_unit(first_player, key, uv(0, 0));
  }
  return game_on(table, Mode::empire);
}

Game armies_in_the_field() {
  Tabletop table(2, 1);
  table.set_resource(uv(-1, 0), "iron");
  table.state.world[uv(-1, 0)].road = true;
  const empire::CityId capital = table.add_city(first_player, uv(0, 0), 3, 12);
  table.add_improvement(capital, "barracks");
  empire::testing::teach_all(table, first_player);
  table.player(first_player).gold = 400;
  table.add_city(second_player, uv(7, 0), 3);
  table.add_unit(second_player, "spearman", uv(7, 0));
  for (const char* key : {"catapult", "swordsman"}) table.add_unit(first_player, key, uv(2, 0));
  for (const char* key : {"spearman", "catapult"}) table.add_unit(second_player, key, uv(3, 0));
  for (int count = 0; count < 2; ++count) table.add_unit(first_player, "warrior", uv(0, 0));
  for (int v = -1; v <= 1; ++v) table.add_unit(first_player, "worker", uv(-2, v));
  table.start_war(second_player, first_player);
  return game_on(table, Mode::empire);
}

Game eve_of_victory() {
  Tabletop table = three_neighbours(1);
  const empire::CityId capital = table.state.city_at(uv(0, 0))->id;
  raise(table, capital, &Improvement::council);
  raise(table, capital, &Improvement::project);
  for (const empire::PartId part : table.rules.parts.ids()) {
    table.player(first_player).parts[part] = table.rules.parts[part].count;
  }
  return game_on(table, Mode::empire);
}

Game council_in_session() {
  Tabletop table = three_neighbours(1);
  const empire::CityId seat = table.add_city(second_player, uv(8, 4), 8, 100);
  table.add_city(third_player, {10, 2}, 8, 100);
  raise(table, seat, &Improvement::council);
  empire::call_vote(table.rules, table.state, second_player);
  return game_on(table, Mode::empire);
}

Game won_by_culture() {
  Tabletop table = three_neighbours(1);
  table.add_city(first_player, uv(0, -4), 3, empire::city_culture_goal(table.rules));
  return game_on(table, Mode::empire);
}

Game won_by_domination() {
  Tabletop table(2, 1);
  table.add_city(second_player, {0, 0});
  for (int y = 4; y < table.state.world.shape.height; y += 8) {
    for (int x = 4; x < table.state.world.shape.width; x += 8) {
      table.add_city(first_player, {x, y}, 2, 100);
    }
  }
  return game_on(table, Mode::empire);
}

}  // namespace limes::game::testing
