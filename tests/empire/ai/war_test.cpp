#include "empire/ai/turns.hpp"

namespace limes::empire::testing {
namespace {

/// At war, with a known enemy town at uv(4, 0), and its capital far away.
Tabletop border_war() {
  Tabletop game;
  game.add_city(first_player, uv(0, 0));
  game.add_unit(first_player, "spearman", uv(0, 0));
  game.add_city(second_player, {2, 36});
  game.add_city(second_player, uv(4, 0), 3);
  game.add_unit(second_player, "spearman", uv(4, 0));
  game.add_unit(first_player, "spearman", uv(3, 0));
  game.start_war(first_player, second_player);
  return game;
}

TEST(AiWar, WaitsForAnArmyBeforeItMarches) {
  Tabletop game = border_war();
  chart_the_world(game);
  const UnitId swordsman = game.add_unit(first_player, "swordsman", uv(0, 0));
  let_ai_play(game, 5);
  EXPECT_EQ(game.unit(swordsman).at, uv(0, 0));

  add_units(game, first_player, "swordsman", uv(0, 0), 6);
  let_ai_play(game, 6);
  EXPECT_EQ(game.player(first_player).totals.cities_captured, 1);
}

/// Two catapults and some swordsmen have had their turn before a walled town.
Tabletop after_a_turn_at_the_walls(int swordsmen, Tabletop game = border_war()) {
  game.state.sieges = true;
  game.rules.war.walls_defence = 0;
  game.add_improvement(game.state.city_at(uv(4, 0))->id, "walls");
  add_units(game, first_player, "swordsman", uv(3, 0), swordsmen);
  add_units(game, first_player, "catapult", uv(3, 0), 2);
  ai::play_turn(game.view(), [&](const Command& command) {
    if (!game.view().check(command)) return false;
    game.play(command);
    return true;
  });
  return game;
}

// G-SIEGE-2
TEST(AiWar, AssaultsWallsAsOneArmyWithItsEngines) {
  const Tabletop game = after_a_turn_at_the_walls(6);
  ASSERT_TRUE(game.state.assault);
  EXPECT_EQ(game.state.assault->attackers.size(), 8U);
}

// G-SIEGE-3
TEST(AiWar, BattersWallsThatItJudgesTooStrongToStorm) {
  const Tabletop game = after_a_turn_at_the_walls(1);
  EXPECT_FALSE(game.state.assault);
  EXPECT_EQ(game.state.wall_hits.size(), 2U);
}

// G-SIEGE-3
TEST(AiWar, StormsAtWorseOddsWhenNoHelpIsOnTheWay) {
  const auto storms = [](bool helped) {
    Tabletop game = border_war();
    add_units(game, second_player, "spearman", uv(4, 0), 3);
    if (helped) {
      Unit& help = game.state.units[game.add_unit(first_player, "swordsman", uv(1, 0))];
      help.moves = 0;
      game.play(Move{{help.id}, uv(3, 0)});
    }
    return after_a_turn_at_the_walls(3, std::move(game)).state.assault.has_value();
  };
  EXPECT_TRUE(storms(false));
  EXPECT_FALSE(storms(true));
}

TEST(AiWar, WallsACityThatAnArmyApproaches) {
  const auto builds_walls = [](bool threatened) {
    Tabletop game;
    game.state.sieges = true;
    const CityId city = game.add_city(first_player, uv(0, 0));
    game.add_city(second_player, {2, 36});
    game.teach(first_player, "masonry");
    add_units(game, first_player, "spearman", uv(0, 0), 2);
    game.start_war(second_player, first_player);
    if (threatened) game.add_unit(second_player, "swordsman", uv(1, 0));
    let_ai_play(game, 1);
    return game.city(city).building == game.improvement_item("walls");
  };
  EXPECT_TRUE(builds_walls(true));
  EXPECT_FALSE(builds_walls(false));
}

// G-SIEGE-3
TEST(AiWar, MansWallsThatFaceAnEnemyInForce) {
  const auto garrison = [](bool walled) {
    Tabletop game = border_war();
    game.state.sieges = true;
    chart_the_world(game);
    const CityId city = game.state.city_at(uv(0, 0))->id;
    if (walled) game.add_improvement(city, "walls");
    game.add_city(first_player, uv(-6, 0));
    add_units(game, first_player, "spearman", uv(-6, 0), 8);
    let_ai_play(game, 8);
    return count_of(game.view().units_at(uv(0, 0)));
  };
  EXPECT_GE(garrison(true), garrison(false) + 2);
}

// E-DIP-3
TEST(AiWar, BuysPeaceWhenLosing) {
  Tabletop game(2, 1);
  game.add_city(first_player, uv(0, 0));
  game.add_city(second_player, uv(6, 0));
  game.start_war(second_player, first_player);
  game.player(first_player).gold = 2000;
  Tabletop holding = game;
  game.player(first_player).relations[second_player].cities_lost = 1;

  let_ai_play(game, 8);
  let_ai_play(holding, 8);
  EXPECT_FALSE(game.player(first_player).at_war_with(second_player));
  EXPECT_TRUE(holding.player(first_player).at_war_with(second_player));
}

TEST(AiWar, ShipsAnArmyToAnEnemyOverTheSea) {
  Tabletop game;
  make_islands(game, {uv(0, 0), uv(8, 0), {2, 36}}, 1);
  game.add_city(first_player, uv(1, 0));
  game.add_city(second_player, {2, 36});
  game.add_city(second_player, uv(7, 0), 3);
  game.add_unit(first_player, "galley", uv(6, 0));
  game.start_war(first_player, second_player);
  chart_the_world(game);
  game.player(first_player).techs.add(*game.rules.units[id_in(game.rules.units, "galley")].tech);
  game.player(first_player).gold = 500;
  game.add_unit(first_player, "spearman", uv(1, 0));
  add_units(game, first_player, "swordsman", uv(0, 0), 6);
  add_units(game, first_player, "galley", uv(1, 0), 2);

  let_ai_play(game, 12);
  EXPECT_EQ(game.player(first_player).totals.cities_captured, 1);
}

TEST(AiWar, PillagesTheFieldsOfACityThatItCannotYetStorm) {
  Tabletop game = border_war();
  add_units(game, second_player, "spearman", uv(4, 0), 6);
  add_units(game, first_player, "archer", uv(3, 0), 3);
  game.state.world[uv(3, 0)].use = LandUse::mine;
  game.state.world[uv(3, 0)].road = true;
  let_ai_play(game, 1);
  EXPECT_EQ(game.state.world[uv(3, 0)].use, LandUse::wild);
  EXPECT_TRUE(game.state.world[uv(3, 0)].road);
}

TEST(AiWar, HuntsShipsThatItIsAMatchFor) {
  const auto galley_attacks = [](std::string_view enemy) {
    Tabletop game;
    make_islands(game, {uv(0, 0), {2, 36}}, 1);
    game.add_city(first_player, uv(0, 0));
    game.add_city(second_player, {2, 36});
    game.add_unit(first_player, "galley", uv(3, 0));
    game.add_unit(second_player, enemy, uv(5, 0));
    game.start_war(first_player, second_player);
    let_ai_play(game, 1);
    return game.was_told(first_player, "empire-fight-won") ||
           game.was_told(first_player, "empire-fight-lost");
  };
  EXPECT_TRUE(galley_attacks("galley"));
  EXPECT_FALSE(galley_attacks("cog"));
}

TEST(AiWar, EscortsASettlerButLeavesTheCityItsLastDefender) {
  const auto first_party = [](int defenders) {
    Tabletop game = lone_capital();
    chart_the_world(game);
    game.add_unit(first_player, "settler", uv(0, 0));
    add_units(game, first_player, "spearman", uv(0, 0), defenders);
    return only<Move>(let_ai_play(game, 1)).at(0).units.size();
  };
  EXPECT_EQ(first_party(1), 1U);
  EXPECT_EQ(first_party(2), 2U);
}

}  // namespace
}  // namespace limes::empire::testing
