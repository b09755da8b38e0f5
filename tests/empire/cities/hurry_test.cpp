#include "empire/cities/mood.hpp"
#include "empire/support/politics.hpp"

namespace limes::empire::testing {
namespace {

Tabletop building_a_temple(std::string_view government, int size, int shields) {
  Tabletop game = lone_capital(size, 10);
  teach_all(game, first_player);
  govern(game, first_player, government);
  game.player(first_player).gold = 1000;
  game.play(Build{capital, game.improvement_item("temple")});
  game.city(capital).shields = shields;
  return game;
}

// E-CITY-6
TEST(Hurrying, CostsFourGoldAShieldAndDoubleFromNothing) {
  Tabletop game = building_a_temple("monarchy", 1, 0);
  EXPECT_EQ(game.ask<CityPanel>(CityQuery{capital}).hurry.value().gold, 480);
  game.city(capital).shields = 15;
  game.player(first_player).gold = 179;
  EXPECT_FALSE(allows(game, Hurry{capital}));
  game.player(first_player).gold = 180;
  game.play(Hurry{capital});
  EXPECT_EQ(game.player(first_player).gold, 0);
  EXPECT_FALSE(allows(game, Hurry{capital}));
  game.pass_rounds();
  EXPECT_TRUE(game.city(capital).has(id_in(game.rules.improvements, "temple")));
}

// E-CITY-6
TEST(Hurrying, CostsACitizenForTwentyShieldsAndAtMostHalfTheCity) {
  EXPECT_FALSE(allows(building_a_temple("despotism", 3, 39), Hurry{capital}));
  EXPECT_TRUE(allows(building_a_temple("despotism", 3, 40), Hurry{capital}));
  EXPECT_FALSE(allows(building_a_temple("despotism", 11, 0), Hurry{capital}));
  EXPECT_TRUE(allows(building_a_temple("despotism", 12, 0), Hurry{capital}));

  Tabletop game = building_a_temple("despotism", 4, 39);
  game.play(KeepOrder{capital, false});
  game.play(Hurry{capital});
  EXPECT_EQ(game.city(capital).size(), 2);
  EXPECT_EQ(game.city(capital).anger, 40);
  EXPECT_EQ(game.player(first_player).gold, 1000);
  for (const auto& [anger, unhappy] : {std::pair(21, 2), {20, 1}, {1, 1}, {0, 0}}) {
    game.city(capital).anger = anger;
    EXPECT_EQ(mood_of(game.rules, game.state, game.city(capital)).unhappy, unhappy) << anger;
  }
  game.city(capital).anger = 5;
  game.pass_rounds(2);
  EXPECT_EQ(game.city(capital).anger, 3);
}

// E-CITY-6, E-CULT-3, E-GOV-1
TEST(Hurrying, IsBarredForWondersAndInDisorderResistanceOrAnarchy) {
  const auto allowed_after = [](void (*change)(Tabletop&)) {
    Tabletop game = building_a_temple("monarchy", 2, 50);
    game.player(first_player).gold = 100'000;
    change(game);
    return allows(game, Hurry{capital});
  };
  EXPECT_TRUE(allowed_after([](Tabletop&) {}));
  EXPECT_FALSE(allowed_after([](Tabletop& game) { game.city(capital).temper = Temper::disorder; }));
  EXPECT_FALSE(allowed_after([](Tabletop& game) { govern(game, first_player, "anarchy"); }));
  EXPECT_FALSE(allowed_after([](Tabletop& game) {
    game.city(capital).citizens[0] = {.nation = second_player, .resisting = true};
  }));
  EXPECT_FALSE(allowed_after([](Tabletop& game) {
    const Improvement& wonder = row_with(game.rules.improvements, &Improvement::realm_calms);
    game.play(Build{capital, game.improvement_item(wonder.key)});
  }));
}

// E-CITY-6
TEST(Hurrying, CannotBeTurnedIntoAWonderBySwitching) {
  Tabletop game = building_a_temple("monarchy", 2, 1);
  game.play(Hurry{capital});
  const Improvement& wonder = row_with(game.rules.improvements, &Improvement::realm_calms);
  EXPECT_FALSE(allows(game, Build{capital, game.improvement_item(wonder.key)}));
}

}  // namespace
}  // namespace limes::empire::testing
