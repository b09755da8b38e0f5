#include "empire/units/combat.hpp"

#include "empire/cities/improvements.hpp"
#include "empire/land/water.hpp"
#include "empire/support/games.hpp"
#include "empire/units/strength.hpp"

namespace limes::empire::testing {
namespace {

/// In how many of 400 seeded tries, as a percentage, something happens.
template <class Trial>
int percent_of_tries(const Tabletop& start, Trial happens) {
  constexpr int tries = 400;
  int times = 0;
  Tabletop game = start;
  for (int seed = 0; seed < tries; ++seed) {
    game.state = start.state;
    game.state.random = Random(seed);
    times += happens(game) ? 1 : 0;
  }
  return percent(times, tries);
}

// E-WAR-3
TEST(Combat, BonusesAreSummedAndUnrounded) {
  Tabletop game = two_realms_at_war();
  game.set_terrain(uv(0, 0), "hills");
  Unit& spearman = game.unit(game.add_unit(second_player, "spearman", uv(0, 0)));
  spearman.activity = Activity::fortified;
  const auto defence = [&] { return defence_of(game.rules, game.state, spearman, uv(1, 0)); };
  EXPECT_EQ(defence(), 350);
  add_river(game.state.world, uv(0, 0), compass::south_east);
  EXPECT_EQ(defence(), 400);
  const CityId city = game.add_city(second_player, uv(0, 0));
  game.add_improvement(city, "walls");
  EXPECT_EQ(defence(), 500);
  resize_city(game.rules, game.state, game.city(city), 7);
  EXPECT_EQ(defence(), 500);
  resize_city(game.rules, game.state, game.city(city), 13);
  EXPECT_EQ(defence(), 600);
}

// E-WAR-2, E-WAR-3
TEST(Combat, FightsEndAsTheOddsSay) {
  Tabletop game = two_realms_at_war();
  game.set_terrain(uv(0, 0), "hills");
  game.add_unit(second_player, "warrior", uv(0, 0));
  const UnitId spearman = game.add_unit(second_player, "spearman", uv(0, 0));
  game.unit(spearman).activity = Activity::fortified;
  const UnitId swordsman = game.add_unit(first_player, "swordsman", uv(1, 0));
  const Odds odds = game.ask<Plan>(PlanQuery{{swordsman}, uv(0, 0)}).odds.value();
  EXPECT_EQ(odds.defender, spearman);
  EXPECT_EQ(odds.win_percent, 43);  // Three exchanges of five, at 6/13 each.
  EXPECT_NEAR(percent_of_tries(game,
                               [&](Tabletop& trial) {
                                 trial.play(Attack{{swordsman}, uv(0, 0)});
                                 return trial.state.units.contains(swordsman);
                               }),
              43, 7);
}

// E-WAR-2
TEST(Combat, TheVictorAdvancesAndCapturesButAttacksOnlyOnce) {
  Tabletop game = two_realms_at_war();
  game.rules.units[id_in(game.rules.units, "knight")].attack = 1000;
  game.add_unit(second_player, "warrior", uv(0, 0));
  game.add_unit(second_player, "settler", uv(0, 0));
  game.add_unit(second_player, "warrior", uv(-1, 0));
  const UnitId knight = game.add_unit(first_player, "knight", uv(1, 0));
  game.play(Attack{{knight}, uv(0, 0)});
  const std::vector<const Unit*> stack = game.view().units_at(uv(0, 0));
  ASSERT_EQ(stack.size(), 3U);
  EXPECT_EQ(stack[0]->moves, 3);
  EXPECT_TRUE(stack[2]->captive && game.rules.units[stack[2]->type].works);
  EXPECT_EQ(game.refusal(Attack{{knight}, uv(-1, 0)}), "empire-already-attacked");
}

// E-WAR-1
TEST(Combat, WinnersRiseInRankAndASecondWinAlwaysPromotes) {
  Tabletop game = two_realms();
  const UnitId id = game.add_unit(first_player, "warrior", uv(0, 0));
  const auto after_wins = [&](int wins) {
    return percent_of_tries(game, [&](Tabletop& trial) {
      for (int win = 0; win < wins; ++win) reward_victor(trial.rules, trial.state, trial.unit(id));
      return trial.unit(id).hit_points > 3;
    });
  };
  EXPECT_NEAR(after_wins(1), 25, 7);
  EXPECT_EQ(after_wins(2), 100);
}

// E-WAR-4
TEST(Combat, FastUnitsRetreatFromSlowOnesIfTheWayIsFree) {
  Tabletop game = two_realms_at_war();
  game.rules.units[id_in(game.rules.units, "swordsman")].attack = 1000;
  const UnitId rider = game.add_unit(second_player, "horseman", uv(0, 0));
  const UnitId swordsman = game.add_unit(first_player, "swordsman", uv(1, 0));
  const auto escapes = [&](Tabletop& trial) {
    trial.play(Attack{{swordsman}, uv(0, 0)});
    return trial.state.units.contains(rider) && trial.unit(rider).at == uv(-1, 0);
  };
  EXPECT_NEAR(percent_of_tries(game, escapes), 50, 7);
  game.add_unit(first_player, "worker", uv(-1, 0));
  EXPECT_EQ(percent_of_tries(game, escapes), 0);
}

// E-WAR-5
TEST(Bombardment, HitsWallsFirstAndNeverKills) {
  Tabletop game = two_realms_at_war();
  const CityId city = game.add_city(second_player, uv(0, 0));
  game.add_improvement(city, "walls");
  const UnitId guard = game.add_unit(second_player, "warrior", uv(0, 0));
  const Bombard shot{{game.add_unit(first_player, "catapult", uv(1, 0))}, uv(0, 0)};
  const auto fells_walls = [&](Tabletop& trial) {
    trial.play(shot);
    return !has_a(trial.rules, trial.city(city), &Improvement::walls);
  };
  EXPECT_NEAR(percent_of_tries(game, fells_walls), 33, 7);
  game.state.sieges = true;  // G-SIEGE-1
  EXPECT_EQ(percent_of_tries(game, fells_walls), 0);
  game.unit(guard).hit_points = 1;
  const auto hits_walls = [&](Tabletop& trial) {
    trial.play(shot);
    return !trial.state.wall_hits.empty();
  };
  EXPECT_NEAR(percent_of_tries(game, hits_walls), 33, 7);
}

// E-WAR-5
TEST(Bombardment, AStacksOtherArcherShootsFirstOnceARound) {
  Tabletop game = two_realms_at_war();
  game.rules.units[id_in(game.rules.units, "archer")].bombard = 1000;
  game.rules.units[id_in(game.rules.units, "swordsman")].attack = 1000;
  game.rules.ranks[game.rules.war.recruit].promotion_one_in = 0;
  game.add_unit(second_player, "spearman", uv(0, 0));
  game.add_unit(second_player, "spearman", uv(0, 0));
  game.add_unit(second_player, "archer", uv(0, 0));
  const UnitId first = game.add_unit(first_player, "swordsman", uv(1, 0));
  const UnitId second = game.add_unit(first_player, "swordsman", uv(1, 0));
  game.play(Attack{{first, second}, uv(0, 0)});
  EXPECT_EQ(game.unit(first).hit_points, 2);
  EXPECT_EQ(game.unit(second).hit_points, 3);
}

// E-WAR-6
TEST(Combat, RestingHealsByPlace) {
  Tabletop game = lone_capital();
  game.add_improvement(game.add_city(first_player, uv(6, 0)), "barracks");
  const std::vector<std::pair<Point, int>> places{
      {uv(0, 5), 2}, {{3, 35}, 1}, {uv(0, 0), 3}, {uv(6, 0), 5}};
  std::vector<UnitId> wounded;
  for (const auto& place : places) {
    wounded.push_back(game.add_unit(first_player, "warrior", place.first));
    game.unit(wounded.back()).rank = id_in(game.rules.ranks, "elite");
    game.unit(wounded.back()).hit_points = 1;
  }
  game.pass_rounds();
  for (std::size_t index = 0; index < places.size(); ++index) {
    EXPECT_EQ(game.unit(wounded[index]).hit_points, places[index].second);
  }
  game.play(Move{{wounded[0]}, uv(0, 6)});
  game.pass_rounds();
  EXPECT_EQ(game.unit(wounded[0]).hit_points, 2);
}

/// Two swordsmen and a catapult have attacked a spearman behind walls.
Tabletop pending_assault() {
  Tabletop game = two_realms_at_war();
  game.state.sieges = true;
  game.add_improvement(game.add_city(second_player, uv(0, 0), 2), "walls");
  game.add_unit(second_player, "spearman", uv(0, 0));
  Attack attack{.target = uv(0, 0)};
  for (const char* key : {"swordsman", "swordsman", "catapult", "worker"}) {
    attack.units.push_back(game.add_unit(first_player, key, uv(1, 0)));
  }
  game.play(attack);
  game.reload();
  return game;
}

// G-SIEGE-1, E-SAVE-1
TEST(Assault, AnAttackOnWallsWaitsToBeSettled) {
  Tabletop game = pending_assault();
  const Assault assault = game.state.assault.value();
  EXPECT_EQ(assault.attackers.size(), 3U);
  EXPECT_EQ(assault.attackers[0].strength, 300);
  EXPECT_EQ(assault.defenders.at(0).strength, 220);
  EXPECT_EQ(game.refusal(EndTurn{}), "empire-siege-under-way");

  settle_assault(game.rules, game.state,
                 {.taken = false, .attackers = {0, 1, 3}, .defenders = {2}});
  game.expect_sound();
  EXPECT_FALSE(game.state.units.contains(assault.attackers[0].unit));
  EXPECT_EQ(game.unit(assault.attackers[1].unit).hit_points, 1);
  EXPECT_EQ(game.unit(assault.attackers[1].unit).moves, 0);
  EXPECT_EQ(game.city(assault.city).owner, second_player);
  EXPECT_EQ(game.player(first_player).totals.sieges, 1);
}

// G-SIEGE-4
TEST(Assault, WhenTheKeepFallsTheArmyTakesTheCity) {
  Tabletop game = pending_assault();
  settle_assault(game.rules, game.state, {.taken = true, .attackers = {2, 1, 3}, .defenders = {1}});
  game.play(DecideCapture{true});
  EXPECT_EQ(game.state.city_at(uv(0, 0))->owner, first_player);
  EXPECT_EQ(game.state.occupants[uv(0, 0)].units.size(), 3U);
}

}  // namespace
}  // namespace limes::empire::testing
