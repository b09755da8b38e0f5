#include "empire/cities/growth.hpp"
#include "empire/cities/improvements.hpp"
#include "empire/cities/output.hpp"
#include "empire/land/water.hpp"
#include "empire/support/games.hpp"

namespace limes::empire::testing {
namespace {

// E-CITY-1, E-CITY-2
TEST(City, ASettlerFoundsACapitalWithARoad) {
  Tabletop game;
  game.set_terrain(uv(0, 5), "mountains");
  game.add_city(second_player, uv(8, 0), 1, 10);
  game.play(FoundCity{game.add_unit(first_player, "settler", uv(0, 0))});
  const City& city = *game.state.city_at(uv(0, 0));
  EXPECT_EQ(city.name, "Roma");
  EXPECT_TRUE(has_a(game.rules, city, &Improvement::palace));
  EXPECT_TRUE(game.state.world[uv(0, 0)].road);
  EXPECT_TRUE(game.state.units.empty());
  EXPECT_EQ(yield_for(game.rules, game.state, city, city.at), (Yield{2, 1, 4}));

  const auto refusal_at = [&](Point at) {
    return game.refusal(FoundCity{game.add_unit(first_player, "settler", at)});
  };
  EXPECT_EQ(refusal_at(uv(1, 1)), "empire-city-too-near");
  EXPECT_EQ(refusal_at(uv(6, 0)), "empire-foreign-land");
  EXPECT_EQ(refusal_at(uv(0, 5)), "empire-cannot-settle");
}

// E-CITY-3
TEST(City, CitizensTakeTheBestTilesThenTheNearestThenByBearing) {
  Tabletop game = lone_capital(1, 10);
  EXPECT_EQ(game.city(capital).citizens[0].tile, uv(0, 0) + compass::north);
  game.set_terrain(uv(2, 1), "forest");
  game.refresh();
  EXPECT_EQ(game.city(capital).citizens[0].tile, uv(2, 1));

  game.start_war(first_player, second_player);
  game.add_unit(second_player, "warrior", uv(2, 1));
  EXPECT_EQ(game.city(capital).citizens[0].tile, uv(0, 0) + compass::north);
  EXPECT_EQ(game.refusal(ToggleTile{capital, uv(2, 1)}), "empire-tile-occupied");
  EXPECT_EQ(game.refusal(ToggleTile{capital, uv(2, 2)}), "empire-out-of-reach");
}

// E-CITY-3
TEST(City, PinnedCitizensStayUntilTheCentreIsChosen) {
  Tabletop game = lone_capital(2);
  game.play(ToggleTile{capital, uv(1, 0)});
  game.play(SetSpecialist{capital, 1, Specialist::scientist});
  game.pass_rounds();
  EXPECT_EQ(game.city(capital).citizens[0].tile, uv(1, 0));
  EXPECT_EQ(output_of(game.rules, game.state, game.city(capital)).science, 2 + 3);
  game.play(ToggleTile{capital, uv(0, 0)});
  EXPECT_EQ(game.city(capital).specialists(Specialist::scientist), 0);
}

// E-CITY-4
TEST(City, GrowsStarvesAndKeepsHalfWithAGranary) {
  Tabletop game = lone_capital();
  game.pass_rounds(10);
  City& city = game.city(capital);
  EXPECT_EQ(std::pair(city.size(), city.food), std::pair(2, 0));
  game.add_improvement(capital, "granary");
  store_food(game.rules, game.state, city, 25);
  EXPECT_EQ(std::pair(city.size(), city.food), std::pair(3, 10));
  store_food(game.rules, game.state, city, -11);
  EXPECT_EQ(std::pair(city.size(), city.food), std::pair(2, 0));
  EXPECT_EQ(city.greatest_size, 3);
}

// E-CITY-4, E-CITY-8
TEST(City, PassingSixNeedsWaterAndPassingTwelveNeedsSewers) {
  Tabletop game = lone_capital(6);
  const CityId watered = game.add_city(first_player, uv(6, 0), 6);
  const CityId great = game.add_city(first_player, uv(0, 6), 12);
  add_river(game.state.world, uv(6, 0), compass::north_east);
  add_river(game.state.world, uv(0, 6), compass::north_east);
  const auto grows = [&](CityId id) { return may_grow(game.rules, game.state, game.city(id)); };
  EXPECT_FALSE(grows(capital));
  EXPECT_TRUE(grows(watered));
  EXPECT_FALSE(grows(great));
  game.add_improvement(capital, "aqueduct");
  game.add_improvement(great, "sewers");
  EXPECT_TRUE(grows(capital) && grows(great));
}

// E-CITY-5
TEST(City, ASettlerWaitsUntilACitizenWouldRemainAndExcessIsLost) {
  Tabletop game = lone_capital(2);
  game.city(capital).shields = 50;
  game.play(Build{capital, game.unit_item("settler")});
  game.pass_rounds();
  EXPECT_TRUE(game.state.units.empty());
  game.city(capital).food = 19;
  game.pass_rounds();
  EXPECT_EQ(game.state.units.size(), 1U);
  EXPECT_EQ(game.city(capital).size(), 1);
  EXPECT_EQ(game.city(capital).shields, 0);
}

// E-CITY-5
TEST(City, WealthTurnsFourShieldsIntoOneGold) {
  Tabletop game = lone_capital(2);
  game.set_terrain(uv(1, 0), "forest");
  game.set_terrain(uv(0, 1), "forest");
  game.refresh();
  game.play(Build{capital, WealthItem{}});
  game.pass_rounds();
  EXPECT_EQ(game.player(first_player).gold, 10 + 2 + 1);
  EXPECT_EQ(game.city(capital).shields, 0);
}

// E-CITY-8
TEST(City, BarracksTrainVeteransAndANewPalaceMovesTheCapital) {
  Tabletop game = lone_capital();
  const CityId other = game.add_city(first_player, uv(6, 0));
  EXPECT_EQ(game.refusal(Build{other, game.improvement_item("palace")}), "empire-needs-tech");
  game.teach(first_player, "masonry");
  game.add_improvement(capital, "barracks");
  game.city(capital).shields = game.city(other).shields = 100;
  game.play(Build{capital, game.unit_item("warrior")});
  game.play(Build{other, game.improvement_item("palace")});
  game.pass_rounds();
  EXPECT_EQ(game.unit(UnitId{0}).hit_points, 4);
  EXPECT_EQ(city_with(game.rules, game.state, first_player, &Improvement::palace)->id, other);
}

// E-CITY-7, E-SAVE-1
TEST(Capture, TakesACitizenTheStocksAndTheCultureAndAwaitsADecision) {
  Tabletop game = two_realms_at_war();
  const CityId prize = game.add_city(second_player, uv(0, 0), 3, 5);
  game.add_improvement(prize, "temple");
  game.add_improvement(prize, "granary");
  game.city(prize).shields = 30;
  game.city(prize).boon.gold = 4;
  game.player(second_player).gold = 100;
  game.play(Attack{{game.add_unit(first_player, "warrior", uv(1, 0))}, uv(0, 0)});
  game.reload();

  const City& city = game.city(prize);
  EXPECT_EQ(city.owner, first_player);
  EXPECT_EQ(city.size(), 2);
  EXPECT_EQ(city.shields + city.boon.gold, 0);
  EXPECT_EQ(city.improvements.size(), 1U);
  EXPECT_EQ(game.player(first_player).gold, 60);
  EXPECT_EQ(game.refusal(EndTurn{}), "empire-decide-capture");
  game.play(DecideCapture{false});
  EXPECT_FALSE(game.state.cities.contains(prize));
  EXPECT_FALSE(game.state.world[uv(0, 0)].owner);
}

// E-CITY-7
TEST(Capture, ASizeOneCityWithNoCultureIsDestroyed) {
  Tabletop game = two_realms_at_war();
  const CityId hamlet = game.add_city(second_player, uv(0, 0));
  game.play(Attack{{game.add_unit(first_player, "warrior", uv(1, 0))}, uv(0, 0)});
  EXPECT_FALSE(game.state.cities.contains(hamlet));
  EXPECT_FALSE(game.state.capture);
}

// E-CITY-1
TEST(Capture, EachRealmHasACapitalExactlyWhenItHasACity) {
  Tabletop game;
  const CityId taken = game.add_city(second_player, uv(0, 0), 2);
  game.add_city(second_player, uv(0, 6), 1);
  const CityId largest = game.add_city(second_player, uv(6, 0), 2);
  game.add_unit(first_player, "settler", uv(-5, 0));
  game.start_war(first_player, second_player);
  game.play(Attack{{game.add_unit(first_player, "warrior", uv(1, 0))}, uv(0, 0)});
  game.play(DecideCapture{true});
  EXPECT_TRUE(has_a(game.rules, game.city(taken), &Improvement::palace));
  EXPECT_TRUE(has_a(game.rules, game.city(largest), &Improvement::palace));
}

}  // namespace
}  // namespace limes::empire::testing
