#include "empire/support/politics.hpp"

namespace limes::empire::testing {
namespace {

constexpr CityId second_capital{1};

// E-DIP-2, E-SAVE-1
TEST(Deals, AnOfferWaitsForAHumanAndThenHandsEverythingOver) {
  Tabletop game = three_neighbours();
  game.player(second_player).stances[third_player] = Stance::unmet;
  game.player(third_player).stances[second_player] = Stance::unmet;
  game.teach(second_player, "wheel");
  const TechId wheel = id_in(game.rules.techs, "wheel");
  const UnitId worker = game.add_unit(first_player, "worker", uv(0, 0));
  const CityId town = game.add_city(first_player, uv(0, 6), 2);
  remove_unit(game.rules, game.state, game.add_unit(second_player, "scout", uv(0, 7)));
  game.play(Propose{
      {second_player,
       {GoldTerm{7}, MapTerm{}, ContactTerm{third_player}, WorkerTerm{worker}, CityTerm{town}},
       {TechTerm{wheel}}}});
  EXPECT_EQ(game.player(first_player).gold, 10);
  game.play(EndTurn{});
  game.reload();
  game.play(AnswerOffer{first_player, true});

  EXPECT_EQ(game.player(first_player).gold, 3);
  EXPECT_EQ(game.player(second_player).gold, 17);
  EXPECT_TRUE(game.player(first_player).knows(wheel));
  EXPECT_TRUE(game.view(second_player).explored(uv(-2, 0)));
  EXPECT_EQ(game.player(second_player).stances[third_player], Stance::peace);
  EXPECT_EQ(count_units(game, first_player), 0);
  EXPECT_EQ(count_units(game, second_player), 1);
  EXPECT_EQ(game.city(town).owner, second_player);
  EXPECT_EQ(game.state.world[uv(0, 7)].owner, second_player);
  EXPECT_TRUE(game.state.offers.empty());
}

// E-DIP-2
TEST(Deals, ExecuteWholeOrNotAtAll) {
  Tabletop game = three_neighbours();
  game.teach(second_player, "wheel");
  const TechTerm wheel{id_in(game.rules.techs, "wheel")};
  const auto allows_giving = [&](std::vector<Term> terms) {
    return allows(game, Propose{{second_player, std::move(terms), {wheel}}});
  };
  EXPECT_TRUE(allows_giving({GoldTerm{10}}));
  EXPECT_FALSE(allows_giving({GoldTerm{11}}));
  EXPECT_FALSE(allows_giving({GoldTerm{-1}}));
  EXPECT_FALSE(allows_giving({GoldTerm{6}, GoldTerm{5}}));
  EXPECT_FALSE(allows_giving({GoldTerm{1}, CityTerm{capital}}));
  EXPECT_FALSE(allows_giving({GoldTerm{1}, wheel}));
  EXPECT_EQ(game.refusal(Propose{{second_player, {GoldTerm{1}}, {GoldTerm{2}}}}),
            "empire-gold-for-gold");

  game.play(Propose{{second_player, {GoldTerm{10}}, {wheel}}});
  game.player(first_player).gold = 9;
  game.play(EndTurn{});
  EXPECT_FALSE(allows(game, AnswerOffer{first_player, true}));
  game.play(EndTurn{});
  EXPECT_TRUE(game.state.offers.empty());
  EXPECT_FALSE(game.player(first_player).knows(wheel.tech));
}

// E-DIP-2, E-ECON-2
TEST(Deals, APaymentIsMadeTwentyTimes) {
  Tabletop plain = three_neighbours();
  Tabletop game = three_neighbours();
  strike_deal(game, {second_player, {PaymentTerm{1}}, {}});
  game.pass_rounds(22);
  plain.pass_rounds(22);
  EXPECT_EQ(game.player(first_player).gold, plain.player(first_player).gold - 20);
  EXPECT_EQ(game.player(second_player).gold, plain.player(second_player).gold + 20);
  EXPECT_TRUE(game.state.treaties.empty());
}

// E-DIP-2, E-ECON-2
TEST(Deals, APaymentThatCannotBeMetMakesNoGold) {
  for (const auto& [payer, payee] :
       {std::pair(first_player, second_player), {second_player, first_player}}) {
    Tabletop game = three_neighbours();
    game.state.treaties.push_back({payer, payee, PaymentTerm{2}, 19});
    game.player(payer).gold = 1;
    game.player(payer).rates = game.player(payee).rates = {.science = 100};
    game.pass_rounds();
    EXPECT_EQ(game.player(payer).gold + game.player(payee).gold, 11);
    EXPECT_EQ(game.player(payee).relations[payer].breaches, 1);
  }
}

// E-DIP-2, E-LAND-4
TEST(Deals, AnExportTakesASourceOfItsOwnAndEndsWhenTheLinkIsCut) {
  Tabletop game = wine_road();
  const ResourceId wine = id_in(game.rules.resources, "wine");
  const UnitId raider = game.add_unit(third_player, "warrior", uv(4, 0));
  strike_deal(game, {second_player, {ResourceTerm{wine}}, {}});
  EXPECT_FALSE(game.city(capital).resources.contains(wine));
  EXPECT_TRUE(game.city(second_capital).resources.contains(wine));
  pass_to(game, third_player);
  game.play(Pillage{raider});
  game.pass_rounds();
  EXPECT_TRUE(game.state.treaties.empty());
  EXPECT_TRUE(game.city(capital).resources.contains(wine));
  EXPECT_FALSE(game.city(second_capital).resources.contains(wine));
  EXPECT_FALSE(allows(game, Propose{{second_player, {ResourceTerm{wine}}, {}}}));
}

// E-DIP-2
TEST(Deals, AnEmbargoStopsExports) {
  Tabletop game = wine_road();
  const Propose sale{{second_player, {ResourceTerm{id_in(game.rules.resources, "wine")}}, {}}};
  EXPECT_TRUE(allows(game, sale));
  strike_deal(game, {third_player, {EmbargoTerm{second_player}}, {}});
  pass_to(game, first_player);
  EXPECT_FALSE(allows(game, sale));
}

// E-DIP-2, E-UNIT-2, E-WAR-6
TEST(Deals, PassageOpensRoadsAndLetsGuestsHealAndStay) {
  Tabletop game = three_neighbours();
  game.state.world[uv(7, 0)].road = game.state.world[uv(7, 1)].road = true;
  const UnitId guest = game.add_unit(first_player, "warrior", uv(7, 0));
  game.unit(guest).hit_points = 1;
  strike_deal(game, {second_player, {}, {PassageTerm{}}});
  EXPECT_FALSE(allows(game, Expel{first_player}));
  game.pass_rounds();
  EXPECT_EQ(game.unit(guest).hit_points, 2);
  game.play(Move{{guest}, uv(7, 1)});
  EXPECT_EQ(game.unit(guest).moves, 2);
}

// E-DIP-2
TEST(Deals, AnAllianceMakesWarAndMutualDefenceAnswersOne) {
  Tabletop allied = three_neighbours();
  strike_deal(allied, {second_player, {AllianceTerm{third_player}}, {}});
  EXPECT_TRUE(allied.state.are_fighting(first_player, third_player));
  EXPECT_TRUE(allied.state.are_fighting(second_player, third_player));

  Tabletop game = three_neighbours();
  strike_deal(game, {second_player, {DefenceTerm{}}, {}});
  pass_to(game, third_player);
  game.play(DeclareWar{first_player});
  EXPECT_TRUE(game.state.are_fighting(second_player, third_player));
}

// E-DIP-2, E-CULT-4
TEST(Deals, EnemiesDealOnlyInPeaceWhichEndsResistance) {
  Tabletop game = three_neighbours();
  game.rules.loyalty.resistance = {{0, 100}};
  const CityId town = game.add_city(second_player, uv(0, 6), 4);
  game.play(DeclareWar{second_player});
  game.play(Attack{{game.add_unit(first_player, "warrior", uv(0, 5))}, uv(0, 6)});
  game.play(DecideCapture{true});
  EXPECT_EQ(game.city(town).resisters(), 3);
  EXPECT_FALSE(allows(game, Propose{{second_player, {GoldTerm{1}}, {}}}));
  strike_deal(game, {second_player, {GoldTerm{1}, PeaceTerm{}}, {}});
  EXPECT_FALSE(game.state.are_fighting(first_player, second_player));
  game.pass_rounds();
  EXPECT_EQ(game.city(town).resisters(), 0);
}

}  // namespace
}  // namespace limes::empire::testing
