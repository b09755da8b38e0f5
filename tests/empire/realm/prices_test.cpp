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

}  // namespace
}  // namespace limes::empire::testing
