#include <set>

#include "empire/cities/mood.hpp"
#include "empire/cities/output.hpp"
#include "empire/support/politics.hpp"

namespace limes::empire::testing {
namespace {

// E-WONDER-1, E-TRAIT-1
TEST(Content, IsThreeAgesFiftyTechnologiesThirteenWondersAndSixteenPeoples) {
  const Rules& rules = base_rules();
  EXPECT_EQ(rules.ages.size(), 3U);
  EXPECT_GE(rules.techs.size(), 50U);
  std::set<std::string> effects;
  for (Improvement wonder : rules.improvements) {
    if (!wonder.wonder) continue;
    wonder.key.clear();
    wonder.cost = wonder.culture = 0;
    wonder.tech.reset();
    wonder.needs.reset();
    EXPECT_TRUE(effects.insert(to_json(wonder)).second);
  }
  EXPECT_EQ(effects.size(), 13U);
  EXPECT_GE(std::ranges::count_if(rules.civilizations,
                                  [](const Civilization& people) {
                                    return !people.leader.empty() && people.traits.size() == 2;
                                  }),
            16);
}

// E-CITY-5
TEST(Wonders, ExistOnceAndTheLoserKeepsItsShields) {
  Tabletop game = three_neighbours();
  const Improvement& wonder = row_with(game.rules.improvements, &Improvement::realm_calms);
  const Item item = game.improvement_item(wonder.key);
  for (const int seat : {0, 1}) {
    teach_all(game, PlayerId{seat});
    game.play(Build{CityId{seat}, item});
    game.city(CityId{seat}).shields = wonder.cost;
    game.play(EndTurn{});
  }
  game.pass_rounds();
  EXPECT_TRUE(game.city(capital).has(game.rules.improvements.id_of(wonder)));
  EXPECT_FALSE(game.city(CityId{1}).has(game.rules.improvements.id_of(wonder)));
  EXPECT_GE(game.city(CityId{1}).shields, wonder.cost);
  EXPECT_FALSE(game.city(CityId{1}).building);
}

// E-CITY-5, E-CITY-7
TEST(Wonders, SurviveCaptureAndAreNeverBuiltAgainOnceRazed) {
  Tabletop game = two_realms_at_war();
  teach_all(game, first_player);
  const CityId prize = game.add_city(second_player, uv(0, 0), 3);
  const Improvement& wonder = raise(game, prize, &Improvement::realm_calms);
  game.play(Attack{{game.add_unit(first_player, "warrior", uv(1, 0))}, uv(0, 0)});
  EXPECT_EQ(game.view().wonder_effect(&Improvement::realm_calms), wonder.realm_calms);
  game.play(DecideCapture{false});
  EXPECT_EQ(game.view().wonder_effect(&Improvement::realm_calms), 0);
  EXPECT_FALSE(allows(game, Build{capital, game.improvement_item(wonder.key)}));
}

/// How much a measure of the capital's realm gains from a wonder in another of its cities.
template <class Field, class Measure>
int gain_from(Field Improvement::*effect, Measure measure) {
  Tabletop plain = lone_capital(6, 10);
  plain.city(capital).keeps_order = false;
  const CityId seat = plain.add_city(first_player, uv(0, 6));
  Tabletop blessed = plain;
  raise(blessed, seat, effect);
  return measure(blessed) - measure(plain);
}

// E-WONDER-1
TEST(Wonders, ServeTheWholeRealm) {
  const auto amount_of = [](int Improvement::*effect) {
    return row_with(base_rules().improvements, effect).*effect;
  };
  const auto expect_gain = [&](int Improvement::*effect, int (*measure)(Tabletop&)) {
    EXPECT_EQ(gain_from(effect, measure), amount_of(effect))
        << row_with(base_rules().improvements, effect).key;
  };
  expect_gain(&Improvement::realm_calms,
              [](Tabletop& game) { return -game.view().mood_of(game.city(capital)).unhappy; });
  expect_gain(&Improvement::realm_joy,
              [](Tabletop& game) { return game.view().mood_of(game.city(capital)).happy; });
  expect_gain(&Improvement::realm_free_units,
              [](Tabletop& game) { return game.view().budget({}).free_units; });
  expect_gain(&Improvement::realm_defence, [](Tabletop& game) {
    game.add_unit(first_player, "warrior", uv(0, 0));
    const UnitId foe = game.add_unit(second_player, "warrior", uv(1, 0));
    return game.ask<Plan>(PlanQuery{{foe}, uv(0, 0)}, second_player).odds.value().defence;
  });
  expect_gain(&Improvement::realm_work, work_done);
  expect_gain(&Improvement::realm_ship_moves, galley_moves);
}

// E-WONDER-1
TEST(Wonders, StandInForGranariesAndBarracks) {
  const auto food_kept = [](Tabletop& game) {
    resize_city(game.rules, game.state, game.city(capital), 1);
    game.city(capital).food = 19;
    game.pass_rounds();
    return game.city(capital).food;
  };
  const auto recruits_health = [](Tabletop& game) {
    game.play(KeepOrder{capital, true});
    game.play(Build{capital, game.unit_item("warrior")});
    game.city(capital).shields = 10;
    game.pass_rounds();
    return game.unit(game.view().my_units().at(0)).hit_points;
  };
  EXPECT_EQ(gain_from(&Improvement::realm_granary, food_kept), 10);
  EXPECT_EQ(gain_from(&Improvement::realm_veterans, recruits_health), 1);
}

// E-WONDER-1
TEST(Wonders, OneTeachesTechnologiesWhenItIsFinished) {
  Tabletop game = lone_capital();
  const Improvement& wonder = row_with(game.rules.improvements, &Improvement::free_techs);
  game.player(first_player).techs.add(wonder.tech.value());
  game.play(Build{capital, game.improvement_item(wonder.key)});
  game.city(capital).shields = wonder.cost;
  game.pass_rounds();
  EXPECT_EQ(count_of(game.player(first_player).techs), 1 + wonder.free_techs);
}

// E-WONDER-1
TEST(Wonders, ThreeEnrichOnlyTheirOwnCity) {
  Tabletop plain = lone_capital(2);
  for (const Point at : plain.state.world.shape.neighbours(uv(0, 0))) {
    plain.state.world[at].road = true;
  }
  plain.player(first_player).rates = {.science = 50};
  const CityId other = plain.add_city(first_player, uv(0, 6));
  const auto output_with = [&](std::string_view wonder, CityId site) {
    Tabletop game = plain;
    game.add_improvement(site, wonder);
    game.state.wonders.push_back({id_in(game.rules.improvements, wonder), site});
    return game.view().output_of(game.city(capital));
  };
  const Output usual = plain.view().output_of(plain.city(capital));
  ASSERT_EQ(std::tuple(usual.gross.commerce, usual.science, usual.tax), std::tuple(6, 3, 3));
  EXPECT_EQ(output_with("colossus", capital).gross.commerce, 8);
  EXPECT_EQ(output_with("academy", capital).science, 6);
  EXPECT_EQ(output_with("grand_mint", capital).tax, 6);
  for (const char* wonder : {"colossus", "academy", "grand_mint"}) {
    const Output output = output_with(wonder, other);
    EXPECT_EQ(std::pair(output.science, output.tax), std::pair(3, 3)) << wonder;
  }
}

// E-CITY-8
TEST(Wonders, NoneIsNeededForAPlainBuildingToAddCommerceToTiles) {
  Tabletop game = lone_capital();
  for (const Point at : game.state.world.shape.neighbours(uv(0, 0))) {
    game.state.world[at].road = true;
  }
  game.rules.improvements[id_in(game.rules.improvements, "market")].tile_commerce = 1;
  const int usual = game.view().output_of(game.city(capital)).gross.commerce;
  game.add_improvement(capital, "market");
  EXPECT_EQ(game.view().output_of(game.city(capital)).gross.commerce, usual + 1);
}

}  // namespace
}  // namespace limes::empire::testing
