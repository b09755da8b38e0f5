#include "city/work/labour.hpp"
#include "game/campaign/cards.hpp"
#include "game/defence/stronghold.hpp"
#include "game/support/two_capitals.hpp"

namespace limes::game::testing {
namespace {

class TownCharter : public TwoCapitals {
 protected:
  /// Empty for a building that may be placed.
  std::string wait_of(std::string_view key) {
    for (const Awaited& awaited : charter_card(game, town()).withheld) {
      if (awaited.building == type(key)) return awaited.waits_for.id;
    }
    return {};
  }

  void learn(std::string_view tech) {
    empire::learn(game.rules.empire, *game.empire, first_player,
                  *game.rules.empire.techs.find(tech));
  }

  void build_in_the_empire(std::string_view key) {
    home().improvements.push_back({*game.rules.empire.improvements.find(key), 0});
  }

  int standing(std::string_view key) { return count_of(streets().caches.by_type[type(key)]); }

  /// The capitals have met, and a road joins them.
  static Tabletop joined_capitals() {
    Tabletop table = table_with_capitals(3);
    for (int u = 1; u < 8; ++u) table.state.world[uv(u, 0)].road = true;
    table.add_unit(first_player, "warrior", uv(6, 0));
    table.add_unit(first_player, "warrior", uv(7, 1));
    table.refresh();
    return table;
  }
};

// G-CHARTER-1, G-CHARTER-2
TEST_F(TownCharter, FollowsSizeAndTechnology) {
  EXPECT_EQ(streets().finance.treasury(), 3000);
  EXPECT_EQ(streets().charter.population_cap, 400);
  EXPECT_EQ(wait_of("fountain"), "game-waits-for-tech");
  EXPECT_EQ(wait_of("forum"), "");

  learn("pottery");
  EXPECT_EQ(wait_of("fountain"), "game-waits-for-next-year");
  while (home().size() == 1) end_round(game);

  EXPECT_EQ(streets().charter.population_cap, 800);
  EXPECT_EQ(streets().finance.this_year.grants, 1000);
  EXPECT_EQ(wait_of("fountain"), "");
}

// G-CHARTER-3
TEST_F(TownCharter, AnImprovementAppearsOnceAndOpensItsFamily) {
  EXPECT_EQ(wait_of("academy"), "game-waits-for-improvement");
  EXPECT_EQ(wait_of("wall"), "game-waits-for-walls");
  build_in_the_empire("library");
  for (int round = 0; round < 2; ++round) {
    end_round(game);
    EXPECT_EQ(standing("library"), 1);
    EXPECT_EQ(streets().finance.last_year->building, 0);
  }
  EXPECT_EQ(wait_of("academy"), "");
}

// G-CHARTER-4
TEST_F(TownCharter, AResourceIsWorkedOnlyWhileItIsConnected) {
  Tabletop table = table_with_capitals(1);
  table.set_resource(uv(1, 0), "wine");
  table.state.world[uv(1, 0)].road = true;
  const empire::UnitId vandal = table.add_unit(first_player, "warrior", uv(1, 0));
  table.refresh();
  begin(table);
  EXPECT_EQ(wait_of("vineyard"), "");
  EXPECT_FALSE(city::is_stopped(streets(), type("vineyard")));
  EXPECT_EQ(streets().charter.sentiment, 1);

  give(game, EmpireOrder{empire::Pillage{vandal}});
  end_round(game);
  EXPECT_EQ(wait_of("vineyard"), "game-waits-for-resource");
  EXPECT_TRUE(city::is_stopped(streets(), type("vineyard")));
  EXPECT_EQ(streets().charter.sentiment, 0);
}

// G-CHARTER-5
TEST_F(TownCharter, AQuotaGrowsWithItsPartnerUpToTheMost) {
  begin(joined_capitals());
  RouteTerms& terms = game.rules.campaign.charter.routes;
  terms.loads_per_size = 3;
  end_round(game);
  EXPECT_EQ(streets().region.partners.at(0).buys.at(0).loads,
            3 * game.empire->cities[rival].size());

  terms.most_loads = 2;
  end_round(game);
  EXPECT_EQ(streets().region.partners.at(0).buys.at(0).loads, 2);
}

// G-CHARTER-5
TEST_F(TownCharter, ARoadOffersARouteAndWarClosesIt) {
  end_round(game);
  EXPECT_TRUE(streets().region.partners.empty());

  begin(joined_capitals());
  end_round(game);
  ASSERT_EQ(streets().region.partners.size(), 1U);
  const city::Partner partner = streets().region.partners[0];
  EXPECT_EQ(partner.name, game.empire->cities[rival].name);
  EXPECT_TRUE(partner.sells.empty());
  EXPECT_EQ(partner.buys.size(), game.rules.campaign.charter.routes.goods.size());

  give(game, CityOrder{capital, city::OpenRoute{0}});
  end_round(game);
  EXPECT_TRUE(streets().region.partners[0].open);

  give(game, EmpireOrder{empire::DeclareWar{second_player}});
  end_round(game);
  for (const city::Partner& left : streets().region.partners) {
    EXPECT_TRUE(!left.open && left.buys.empty());
  }
  end_round(game);
  EXPECT_TRUE(streets().region.partners.empty());
}

// G-CHARTER-6
TEST_F(TownCharter, TheCrownAsksForWeaponsOnlyInAWar) {
  begin(joined_capitals());
  learn("iron_working");
  const auto requests_in_a_cycle = [&] {
    const int before = streets().career.requests_made;
    for (int year = 0; year <= game.rules.campaign.charter.crown.years_between; ++year) {
      end_round(game);
    }
    return streets().career.requests_made - before;
  };
  EXPECT_EQ(requests_in_a_cycle(), 0);

  give(game, EmpireOrder{empire::DeclareWar{second_player}});
  EXPECT_EQ(requests_in_a_cycle(), 1);
  EXPECT_EQ(streets().career.requests.at(0).terms.good, good("weapons"));
}

// G-CHARTER-7
TEST_F(TownCharter, DisorderSoursTheStreets) {
  begin(table_with_capitals(5));
  give(game, EmpireOrder{empire::KeepOrder{capital, false}});
  for (empire::Citizen& citizen : home().citizens) citizen.pinned = false;
  empire::arrange_citizens(game.rules.empire, *game.empire, home());
  end_round(game);
  ASSERT_EQ(home().temper, empire::Temper::disorder);
  EXPECT_EQ(streets().charter.sentiment, -2);
}

// G-CHARTER-8
TEST_F(TownCharter, GoldIsGrantedAtItsPriceAndOnlyToOnesOwn) {
  realm().gold = 10;
  give(game, GrantGold{capital, 7});
  EXPECT_EQ(realm().gold, 3);
  EXPECT_EQ(streets().finance.treasury(), 3140);

  for (const int gold : {4, 0, -1}) {
    EXPECT_EQ(refusal_of(check(game, GrantGold{capital, gold})), "game-grant-beyond-means");
  }
  EXPECT_EQ(refusal_of(check(game, GrantGold{rival, 1})), "game-not-your-city");
  realm().gold = 1'000'000'000;
  EXPECT_EQ(refusal_of(check(game, GrantGold{capital, realm().gold})), "game-grant-too-large");
}

// G-CHARTER-3
TEST_F(TownCharter, TheDesignerSellsNothingWithoutWallsNotEvenOil) {
  EXPECT_TRUE(means_of_defence(game.rules, streets()).works.empty());
}

// G-TOWN-1
TEST_F(TownCharter, TheWorkforceIsAFixedShare) {
  build_a_village();
  end_round(game);
  ASSERT_GT(city::population(streets()), 100);
  EXPECT_EQ(city::workforce(game.rules.city, streets()), city::population(streets()) * 35 / 100);
  EXPECT_EQ(card_of(game, town()).spare_citizens, 0);
}

}  // namespace
}  // namespace limes::game::testing
