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
TEST(Bombardment, HitsWallsFirst) {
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
TEST(Bombardment, WoundsButNeverKillsAndPillagesAnEmptyTile) {
  Tabletop game = two_realms_at_war();
  game.rules.units[id_in(game.rules.units, "catapult")].bombard = 1000;
  const auto shot_at = [&](Point target) {
    return Bombard{{game.add_unit(first_player, "catapult", uv(2, 0))}, target};
  };
  game.add_city(second_player, uv(0, 0));
  const UnitId guard = game.add_unit(second_player, "warrior", uv(1, 0));
  for (const int left : {2, 1}) {
    game.play(shot_at(uv(1, 0)));
    EXPECT_EQ(game.unit(guard).hit_points, left);
  }
  EXPECT_EQ(game.refusal(shot_at(uv(1, 0))), "empire-nothing-to-bombard");

  game.state.world[uv(1, 1)].road = true;
  game.refresh();
  game.play(shot_at(uv(1, 1)));
  EXPECT_FALSE(game.state.world[uv(1, 1)].road);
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

}  // namespace
}  // namespace limes::empire::testing
