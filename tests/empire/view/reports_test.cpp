#include "empire/support/politics.hpp"

namespace limes::empire::testing {
namespace {

TileClaim claim_on(const Tabletop& game, Point at) {
  for (const TileClaim& claim : game.ask<BorderReport>(BorderQuery{}).tiles) {
    if (claim.at == at) return claim;
  }
  return {};
}

// E-VIEW-5, E-BORDER-5
TEST(Reports, SayWhyATileIsWhoseAndWhenItWillTurn) {
  Tabletop game;
  game.add_city(first_player, uv(0, 0), 1, 40);
  const CityId rival = game.add_city(second_player, uv(4, 0), 1, 20);
  game.add_improvement(rival, "library");
  game.add_unit(first_player, "scout", uv(3, 0));
  EXPECT_EQ(claim_on(game, uv(0, 0)).reason, ClaimReason::centre);
  EXPECT_EQ(claim_on(game, uv(-1, 0)).reason, ClaimReason::only_claim);

  // 20 + 4t passes 40 + t in the seventh round.
  const TileClaim contested = claim_on(game, uv(2, 0));
  EXPECT_EQ(contested.reason, ClaimReason::more_culture);
  EXPECT_EQ(contested.rival, rival);
  EXPECT_EQ(contested.next_owner, second_player);
  EXPECT_EQ(contested.turns, 7);
  game.pass_rounds(6);
  EXPECT_EQ(game.state.world[uv(2, 0)].owner, first_player);
  game.pass_rounds();
  EXPECT_EQ(game.state.world[uv(2, 0)].owner, second_player);
}

// E-VIEW-5, E-CULT-7
TEST(Reports, HistoryIsOfThoseMet) {
  Tabletop game = two_realms();
  game.pass_rounds(3);
  EXPECT_EQ(game.ask<History>(HistoryQuery{}).players.size(), 1U);
  introduce(game, first_player, second_player);
  const auto history = game.ask<History>(HistoryQuery{});
  EXPECT_EQ(history.years, (std::vector{-3950, -3900, -3850}));
  EXPECT_EQ(history.players.at(1).records.back().culture, 3);
}

// E-DIP-3
TEST(Reports, TheBalancingGoldIsJustWhatAnAiAccepts) {
  Tabletop game = three_neighbours(1);
  game.teach(second_player, "wheel");
  game.player(first_player).gold = 1000;
  const TechTerm wheel{id_in(game.rules.techs, "wheel")};
  const int price =
      game.ask<TradeTable>(TradeQuery{{second_player, {}, {wheel}}}).gold_to_balance.value();
  EXPECT_TRUE(allows(game, Propose{{second_player, {GoldTerm{price}}, {wheel}}}));
  EXPECT_FALSE(allows(game, Propose{{second_player, {GoldTerm{price - 1}}, {wheel}}}));
}

}  // namespace
}  // namespace limes::empire::testing
