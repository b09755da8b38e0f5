#include "empire/cities/capture.hpp"
#include "empire/cities/improvements.hpp"
#include "empire/support/politics.hpp"

// Faults that other games of this kind have shipped.
namespace limes::empire::testing {
namespace {

// E-CITY-1
TEST(Pitfalls, ARealmWithNoCityHasACapitalAfterEveryKindOfTransfer) {
  const std::vector<void (*)(Tabletop&, CityId)> transfers{
      [](Tabletop& game, CityId town) {
        game.start_war(first_player, second_player);
        game.play(Attack{{game.add_unit(first_player, "warrior", uv(1, 0))}, game.city(town).at});
        game.play(DecideCapture{true});
      },
      [](Tabletop& game, CityId town) {
        strike_deal(game, {second_player, {}, {CityTerm{town}}});
      },
      [](Tabletop& game, CityId town) {
        flip_city(game.rules, game.state, game.city(town), first_player);
      }};
  for (const auto transfer : transfers) {
    Tabletop game;
    game.add_city(second_player, {2, 36});
    const CityId town = game.add_city(second_player, uv(0, 0), 3);
    game.add_unit(first_player, "settler", uv(0, 1));
    transfer(game, town);
    EXPECT_EQ(city_with(game.rules, game.state, first_player, &Improvement::palace),
              &game.city(town));
    game.pass_rounds();
  }
}

// E-DIP-1
TEST(Pitfalls, AnExpelledShipStaysAfloatWithItsCargoAndTheTurnEnds) {
  Tabletop game;
  for (int u = -6; u <= 6; ++u) game.set_terrain(uv(u, 1), "coast");
  game.add_city(first_player, {2, 2});
  game.add_city(second_player, uv(0, 0), 1, 9);
  const UnitId galley = game.add_unit(first_player, "galley", uv(2, 1));
  const UnitId passenger = game.add_unit(first_player, "warrior", uv(3, 0));
  game.play(Move{{passenger}, uv(2, 1)});
  game.pass_rounds();
  game.play(EndTurn{});
  game.play(Expel{first_player});
  game.pass_rounds();
  EXPECT_EQ(game.unit(galley).at, uv(3, 1));
  EXPECT_EQ(game.unit(passenger).at, uv(3, 1));
  game.play(Move{{galley}, uv(5, 1)});
}

// E-SAVE-1
TEST(Pitfalls, OneSaveLoadedAndItsTurnEndedAlwaysGivesTheSameResult) {
  Tabletop game(empire::Setup{.seed = 5, .size = 60});
  autoplay(game, 40);
  Tabletop never_saved = game;
  autoplay(never_saved, 42);
  const std::string saved = to_json(game.state);
  for (int load = 0; load < 3; ++load) {
    game.state = must(from_json<State>(saved));
    rebuild_caches(game.rules, game.state);
    autoplay(game, 42);
    EXPECT_EQ(hash_of(game.state), hash_of(never_saved.state));
  }
}

// E-VIEW-3, E-VIEW-4
TEST(Pitfalls, APathOnlyLookedAtRunsStraightThroughTheUnknown) {
  Tabletop game = two_realms_at_war();
  const UnitId walker = game.add_unit(first_player, "warrior", uv(0, 0));
  game.set_terrain(uv(3, 3), "coast");
  game.add_unit(second_player, "warrior", uv(4, 4));
  const std::string hash = hash_of(game.state);
  const auto plan = game.ask<Plan>(PlanQuery{{walker}, uv(4, 4)});
  ASSERT_EQ(plan.path.size(), 4U);
  EXPECT_EQ(plan.path[2].at, uv(3, 3));
  EXPECT_FALSE(plan.odds);
  EXPECT_EQ(hash_of(game.state), hash);
}

}  // namespace
}  // namespace limes::empire::testing
