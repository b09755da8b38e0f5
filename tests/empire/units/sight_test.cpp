#include "empire/cities/growth.hpp"
#include "empire/support/games.hpp"

namespace limes::empire::testing {
namespace {

// E-UNIT-3
TEST(Sight, HeightSeesFurtherAndHidesWhatIsBehind) {
  Tabletop game = two_realms();
  game.set_terrain(uv(0, 0), "hills");
  game.set_terrain(uv(1, 0), "mountains");
  game.set_terrain(uv(-1, 0), "forest");
  const UnitId scout = game.add_unit(first_player, "scout", uv(0, 0));
  EXPECT_TRUE(game.view().sees(uv(-2, 0)));
  EXPECT_FALSE(game.view().explored(uv(-3, 0)));
  EXPECT_FALSE(game.view().explored(uv(2, 0)));
  game.play(Move{{scout}, uv(1, 0)});
  EXPECT_TRUE(game.view().sees(uv(4, 0)));
}

// E-UNIT-3
TEST(Sight, WhatIsOutOfSightIsRememberedAsItWas) {
  Tabletop game = two_realms();
  const CityId theirs = game.add_city(second_player, uv(0, 0), 2);
  game.play(Disband{game.add_unit(first_player, "scout", uv(1, 0))});
  game.state.world[uv(2, 0)].road = true;
  resize_city(game.rules, game.state, game.city(theirs), 4);
  game.add_unit(second_player, "warrior", uv(1, 0));
  EXPECT_FALSE(game.view().tile(uv(2, 0)).road);
  EXPECT_EQ(game.view().known_cities().back().size, 2);
  EXPECT_TRUE(game.view().visible_rivals().empty());
  EXPECT_TRUE(game.view(second_player).sees(uv(2, 2)));
}

}  // namespace
}  // namespace limes::empire::testing
