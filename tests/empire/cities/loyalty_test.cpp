#include "empire/cities/loyalty.hpp"

#include "empire/cities/capture.hpp"
#include "empire/cities/mood.hpp"
#include "empire/cities/output.hpp"
#include "empire/support/games.hpp"

namespace limes::empire::testing {
namespace {

constexpr CityId conquest{2};

/// The first player has just taken a city at `uv(0, 0)`, where everyone resists.
Tabletop occupation() {
  Tabletop game = two_realms_at_war();
  game.rules.loyalty.resistance = {{0, 100}};
  game.add_city(second_player, uv(0, 0), 5, 5);
  game.play(Attack{{game.add_unit(first_player, "warrior", uv(1, 0))}, uv(0, 0)});
  game.play(DecideCapture{true});
  return game;
}

// E-CULT-2, E-MOOD-1
TEST(Loyalty, CitizensKeepTheNationOfTheirBirthAndResentAWarOnIt) {
  Tabletop game = occupation();
  City& city = game.city(conquest);
  city.keeps_order = false;
  for (Citizen& citizen : city.citizens) citizen.resisting = false;
  resize_city(game.rules, game.state, city, 5);
  EXPECT_EQ(city.citizens.front().nation, second_player);
  EXPECT_EQ(city.citizens.back().nation, first_player);
  EXPECT_EQ(mood_of(game.rules, game.state, city).unhappy, 5 - 2 - 1 + 2);
}

// E-CULT-3
TEST(Loyalty, ResistanceFollowsTheRatioOfCultures) {
  const std::vector<std::pair<int, int>> chances{{300, 40}, {299, 50}, {100, 60},
                                                 {75, 70},  {50, 80},  {49, 90}};
  for (const auto& [captor, percent] : chances) {
    EXPECT_EQ(resistance_percent(base_rules(), captor, 100), percent);
  }
  EXPECT_EQ(resistance_percent(base_rules(), 0, 0), 90);

  Tabletop game = occupation();
  const Output output = output_of(game.rules, game.state, game.city(conquest));
  EXPECT_EQ(game.city(conquest).resisters(), 4);
  EXPECT_EQ(output.eaten, 0);
  EXPECT_EQ(output.gross.food, 2);
  EXPECT_EQ(game.refusal(ToggleTile{conquest, uv(1, 0)}), "empire-citizen-resists");
}

// E-CULT-4
TEST(Loyalty, EachSoldierTestsOneResisterAndTheCalmAssimilate) {
  Tabletop game = occupation();
  game.rules.loyalty.quelling_points = 100;
  game.rules.loyalty.assimilation_percent = 100;
  game.add_unit(first_player, "spearman", uv(0, 0));
  game.add_unit(first_player, "worker", uv(0, 0));
  test_loyalties(game.rules, game.state);
  EXPECT_EQ(game.city(conquest).resisters(), 2);
  EXPECT_EQ(game.city(conquest).citizens[0].nation, second_player);
  game.state.turn = 20;
  test_loyalties(game.rules, game.state);
  EXPECT_EQ(std::ranges::count(game.city(conquest).citizens, first_player, &Citizen::nation), 4);
}

// E-CULT-5
TEST(Loyalty, TheChanceOfAFlip) {
  Pressure pressure{.nationals = 10,
                    .tiles = 8,
                    .remembered = true,
                    .rival_culture = 200,
                    .owner_culture = 300,
                    .garrison = 3,
                    .to_rival_capital = 7,
                    .to_owner_capital = 7};
  EXPECT_EQ(flip_chance(base_rules(), pressure), 1050);
  pressure.to_rival_capital = 1;
  EXPECT_EQ(flip_chance(base_rules(), pressure), 4200);
  pressure.temper = Temper::disorder;
  EXPECT_EQ(flip_chance(base_rules(), pressure), 9000);
  pressure.garrison = 48;
  EXPECT_EQ(flip_chance(base_rules(), pressure), 0);
}

// E-CULT-5
TEST(Loyalty, TheRulesSayWhatMemoryAndTemperAddToAFlip) {
  Rules rules = base_rules();
  rules.loyalty.memory_factor = 3;
  rules.loyalty.disorder_percent = 150;
  rules.loyalty.celebration_percent = 10;
  Pressure pressure{.tiles = 20, .remembered = true, .to_rival_capital = 1};
  EXPECT_EQ(flip_chance(rules, pressure), 3000);
  pressure.temper = Temper::disorder;
  EXPECT_EQ(flip_chance(rules, pressure), 4500);
  pressure.temper = Temper::celebration;
  EXPECT_EQ(flip_chance(rules, pressure), 300);
}

// E-CULT-6
TEST(Loyalty, AFlipWaitsARoundThenReplacesTheGarrison) {
  Tabletop game = occupation();
  game.rules.loyalty.quelling_points = 0;
  game.teach(second_player, "bronze_working");
  std::erase(game.rules.victories, Victory::culture);
  add_culture(game.city(CityId{1}), 9000);
  game.pass_rounds();
  EXPECT_EQ(game.city(conquest).owner, first_player);
  game.pass_rounds();
  EXPECT_EQ(game.city(conquest).owner, second_player);
  EXPECT_EQ(game.city(conquest).resisters(), 0);
  EXPECT_EQ(game.city(conquest).size(), 4);
  ASSERT_EQ(game.state.units.size(), 1U);
  EXPECT_EQ(game.rules.units[game.state.units.begin()->type].key, "spearman");
  EXPECT_EQ(game.player(second_player).totals.culture_flips, 1);
}

// E-CULT-7, E-VIEW-4
TEST(Loyalty, TheRiskShownHidesTheCitysHistory) {
  Tabletop game = occupation();
  const std::string shown = to_json(game.ask<CityPanel>(CityQuery{conquest}));
  EXPECT_NE(shown.find("empire-warning-defection"), std::string::npos);
  game.city(conquest).cultures = {{second_player, 0}};
  EXPECT_EQ(to_json(game.ask<CityPanel>(CityQuery{conquest})), shown);
}

}  // namespace
}  // namespace limes::empire::testing
