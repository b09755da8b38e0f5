#include "empire/support/politics.hpp"

namespace limes::empire::testing {
namespace {

/// The second player is an AI, and both it and the human are rich.
Tabletop rich_neighbours() {
  Tabletop game = three_neighbours(1);
  game.player(first_player).gold = game.player(second_player).gold = 5000;
  return game;
}

void expect_price(const Tabletop& game, const Term& wanted, int gold) {
  EXPECT_TRUE(allows(game, Propose{{second_player, {GoldTerm{gold}}, {wanted}}}));
  EXPECT_FALSE(allows(game, Propose{{second_player, {GoldTerm{gold - 1}}, {wanted}}}));
}

void expect_bid(const Tabletop& game, const Term& offered, int gold) {
  EXPECT_TRUE(allows(game, Propose{{second_player, {offered}, {GoldTerm{gold}}}}));
  EXPECT_FALSE(allows(game, Propose{{second_player, {offered}, {GoldTerm{gold + 1}}}}));
}

// E-DIP-3
TEST(Prices, ACityCostsFiveTimesWhatAnAiWouldPayForIt) {
  Tabletop game = rich_neighbours();
  const CityId ours = game.add_city(first_player, uv(4, 4), 3);
  const CityId theirs = game.add_city(second_player, uv(6, 4), 3);
  game.add_unit(second_player, "scout", uv(5, 5));
  expect_bid(game, CityTerm{ours}, 363);
  expect_price(game, CityTerm{theirs}, 2200);
}

// E-DIP-3
TEST(Prices, AMapIsWorthOneForEachTenNewTiles) {
  Tabletop game = rich_neighbours();
  Packed<Memory>& ours = game.player(first_player).memory;
  Packed<Memory>& theirs = game.player(second_player).memory;
  for (std::size_t tile = 0; tile < ours.size(); ++tile) {
    theirs[tile].explored = true;
    ours[tile].explored = tile >= 200;
  }
  expect_price(game, MapTerm{}, 22);
}

// E-DIP-3
TEST(Prices, PeaceIsDearFromAWinnerAndPaidForByALoser) {
  Tabletop game = rich_neighbours();
  game.start_war(second_player, first_player);
  Relation& war = game.player(second_player).relations[first_player];
  // At war it asks 130%.
  expect_price(game, PeaceTerm{}, 520);
  war.cities_taken = 1;
  expect_price(game, PeaceTerm{}, 780);
  war.cities_lost = 3;
  expect_bid(game, PeaceTerm{}, 307);
}

// E-DIP-2, E-DIP-3
TEST(Attitude, CountsDealsEnemiesBreachesAndWar) {
  Tabletop game = three_neighbours(1);
  const auto attitude_of = [&](PlayerId other) { return game.view().attitude_of(other); };
  EXPECT_EQ(attitude_of(second_player), 0);
  game.play(Propose{{second_player, {PaymentTerm{1}}, {}}});
  EXPECT_EQ(attitude_of(second_player), 5);

  const State at_peace = game.state;
  game.start_war(third_player, first_player);
  game.start_war(third_player, second_player);
  EXPECT_EQ(attitude_of(second_player), 15);
  EXPECT_EQ(attitude_of(third_player), -20);

  game.state = at_peace;
  game.play(DeclareWar{second_player});
  EXPECT_TRUE(game.state.treaties.empty());
  EXPECT_EQ(attitude_of(second_player), -30);
  EXPECT_EQ(attitude_of(third_player), -10);
}

// E-DIP-3
TEST(Attitude, AnAiAsksATenthMoreLessItsAttitude) {
  Tabletop game = three_neighbours(1);
  game.player(first_player).gold = game.player(second_player).gold = 1000;
  const auto accepts = [&](const Term& given, const Term& asked) {
    return allows(game, Propose{{second_player, {given}, {asked}}});
  };
  game.teach(second_player, "wheel");
  const TechTerm wheel{id_in(game.rules.techs, "wheel")};
  const int price =
      divide_up(tech_cost(game.rules, game.state, first_player, wheel.tech) * 110, 100);
  EXPECT_TRUE(accepts(GoldTerm{price}, wheel));
  EXPECT_FALSE(accepts(GoldTerm{price - 1}, wheel));

  // Two gold a turn is worth 36, which buys 32.7; from a breacher it is worth nothing.
  EXPECT_TRUE(accepts(PaymentTerm{2}, GoldTerm{32}));
  EXPECT_FALSE(accepts(PaymentTerm{2}, GoldTerm{33}));
  game.player(second_player).relations[first_player].breaches = 1;
  EXPECT_FALSE(accepts(PaymentTerm{2}, GoldTerm{1}));
  EXPECT_FALSE(accepts(GoldTerm{price}, wheel));
}

// E-DIP-3
TEST(Attitude, NoFriendshipTakesMoreThanATenthOff) {
  Tabletop game = three_neighbours(1);
  game.player(first_player).gold = game.player(second_player).gold = 1000;
  for (int deal = 0; deal < 19; ++deal) {
    game.state.treaties.push_back({first_player, second_player, PassageTerm{}, deal});
  }
  EXPECT_TRUE(allows(game, Propose{{second_player, {PaymentTerm{1}}, {GoldTerm{20}}}}));
  EXPECT_FALSE(allows(game, Propose{{second_player, {PaymentTerm{1}}, {GoldTerm{21}}}}));
}

// E-DIP-3
TEST(Attitude, AResourceIsWorthTwentyForEachCity) {
  Tabletop game = wine_road();
  game.player(second_player).human = false;
  game.player(second_player).gold = 100;
  game.add_city(second_player, uv(8, 5));
  const ResourceTerm wine{id_in(game.rules.resources, "wine")};
  EXPECT_TRUE(allows(game, Propose{{second_player, {wine}, {GoldTerm{36}}}}));
  EXPECT_FALSE(allows(game, Propose{{second_player, {wine}, {GoldTerm{37}}}}));
}

}  // namespace
}  // namespace limes::empire::testing
