#include "../port.hpp"
#include "city/war/recruits.hpp"
#include "city/work/interventions.hpp"

namespace limes::city {
namespace {

Point raise_tower(Port& port, int x) {
  port.drag("wall", {x, 8}, {x + 1, 8});
  port.drag("wall", {x, 9}, {x + 1, 9});
  return port.build_north("tower", x);
}

Garrison& garrison_at(Port& port, Point tile) {
  return port.at(tile).garrison.value();
}

/// A town of one house, with all the armies that the rules allow.
Port outpost() {
  Port port;
  port.rules.war = rules_with().war;
  port.settle({5, 9}, 5);
  return port;
}

int count_news(const Port& port, std::string_view id) {
  return static_cast<int>(std::ranges::count_if(
      port.state.events, [&](const Event& event) { return event.message.id == id; }));
}

// C-WAR-1
TEST(War, ATownHasAtMostSixForts) {
  Port port;
  for (int fort = 0; fort < 6; ++fort) port.build("javelin_fort", {2 + 8 * fort, 30});
  EXPECT_EQ(port.refusal(Build{port.type("cavalry_fort"), {52, 30}, {52, 30}}),
            "city-too-many-forts");
}

// C-WAR-1
TEST(War, TheBarracksMakesAManEverySoManyDays) {
  for (const auto& [workers, expected] : {std::pair{10, 9}, {8, 13}, {5, 17}, {3, 33}, {1, 49}}) {
    Port port;
    port.build("cavalry_fort", {20, 2});
    port.work(port.build_north("barracks", 5)).workers = workers;
    int days = 0;
    for (; !port.walker("recruit"); ++days) run_barracks(port.rules, port.state);
    EXPECT_EQ(days, expected);
  }
}

// C-WAR-1
TEST(War, TowersAreMannedFirstAndAFortHoldsSixteen) {
  Port port;
  const Point fort{20, 2};
  port.build("javelin_fort", fort);
  EXPECT_EQ(port.trouble(fort), "city-idle-no-barracks");
  port.build_north("barracks", 5);
  const Point tower = raise_tower(port, 12);
  port.open_for_work();
  port.pass_until([&] { return garrison_at(port, fort).men > 0; });
  EXPECT_EQ(garrison_at(port, tower).men, 4);
  port.pass_years(1);
  EXPECT_EQ(garrison_at(port, fort).men, 16);
  EXPECT_EQ(garrison_at(port, fort).trained, 0);
  EXPECT_EQ(port.walker("recruit"), nullptr);

  const std::vector<Defenders> defenders = defenders_of(port.rules, port.state);
  ASSERT_EQ(defenders.size(), 2U);
  EXPECT_TRUE(defenders[0].on_tower);
  EXPECT_EQ(defenders[1].footprint, (Rect{23, 2, 4, 4}));
}

// C-WAR-1, C-STORE-5
TEST(War, EachLegionaryUsesALoadOfWeaponsAndIsTrainedOnHisWay) {
  Port port;
  const Point fort{20, 2};
  port.build("legionary_fort", fort);
  const Point barracks = port.build_north("barracks", 5);
  const Point warehouse = port.build_north("warehouse", 9);
  port.build_north("military_academy", 14);
  port.stock(warehouse, "weapons", 300);
  port.open_for_work();
  port.pass_days(80);
  EXPECT_EQ(garrison_at(port, fort).men, 3);
  EXPECT_EQ(garrison_at(port, fort).trained, 3);
  EXPECT_EQ(port.trouble(barracks), "city-idle-no-weapons");

  garrison_at(port, fort).men = 16;
  port.stock(warehouse, "weapons", 800);
  port.pass_days(60);
  EXPECT_EQ(port.units(barracks, "weapons"), 400);
  EXPECT_EQ(port.faults(), "");
}

// C-GOD-8
TEST(War, MarsDisbandsTheStrongestLegionCountingLegionariesDouble) {
  Port port;
  EXPECT_FALSE(disband_strongest_legion(port.rules, port.state, 48));
  port.build("javelin_fort", {10, 2});
  port.build("legionary_fort", {20, 2});
  garrison_at(port, {10, 2}).men = 15;
  garrison_at(port, {20, 2}).men = 8;
  EXPECT_TRUE(disband_strongest_legion(port.rules, port.state, 48));
  EXPECT_EQ(garrison_at(port, {20, 2}).men, 0);
  EXPECT_EQ(port.trouble({20, 2}), "city-idle-disgraced");
}

// C-WAR-2
TEST(War, AnInvasionIsAnnouncedThreeTimesAndThenStopsTheClock) {
  Port port = outpost();
  port.state.region.invasions = {{.month = 40, .entry = Point{63, 5}, .size = 60},
                                 {.month = 41, .size = 1000, .uprising = true}};
  EXPECT_TRUE(threats_to(port.rules, port.state).empty());
  port.pass_years(3);
  EXPECT_EQ(count_news(port, "city-invasion-warning"), 3);
  ASSERT_EQ(threats_to(port.rules, port.state).size(), 1U);
  EXPECT_TRUE(port.warns("city-warning-army"));

  port.order(PassTime{4800});
  EXPECT_EQ(port.state.tick, 40 * 400);
  EXPECT_EQ(port.refusal(PassTime{1}), "city-under-attack");
  port.reload();
  const Attack attack = *pending_attack(port.state);
  EXPECT_EQ(attack.men, 48);
  EXPECT_EQ(attack.entry, (Point{63, 5}));

  end_attack(port.rules, port.state, {.repelled = true});
  port.order(PassTime{4800});
  EXPECT_EQ(pending_attack(port.state)->foe, Foe::rebels);
  EXPECT_EQ(pending_attack(port.state)->men, 150);
}

TEST(War, AnArmysCompaniesAddUpToItsMen) {
  const Rules rules = rules_with();
  for (const Id<Army> army : rules.armies.ids()) {
    for (int men = 1; men <= 150; ++men) {
      int sum = 0;
      for (const Company& company : companies_of(rules, {.army = army, .men = men})) {
        sum += company.men;
      }
      ASSERT_EQ(sum, men);
    }
  }
}

// C-WAR-3
TEST(War, TheEmperorSendsEverLargerArmiesAndRespectsTheirDefeat) {
  Port port = outpost();
  std::vector<int> sizes;
  for (int occasion = 0; occasion < 5; ++occasion) {
    port.state.ratings.favour = 10;
    port.pass_until([&] { return port.state.war.emperor_due.has_value(); });
    const int warned = today(port.rules, port.state);
    while (!pending_attack(port.state)) port.order(PassTime{4800});
    EXPECT_EQ(today(port.rules, port.state) - warned, 192);
    sizes.push_back(pending_attack(port.state)->men);
    const int favour = port.state.ratings.favour;
    end_attack(port.rules, port.state, {.repelled = true});
    EXPECT_EQ(port.state.ratings.favour, favour + 10);
  }
  EXPECT_EQ(sizes, (std::vector{25, 51, 76, 115, 115}));
}

// C-WAR-3
TEST(War, TheEmperorRelentsAtTwentyTwo) {
  Port port = outpost();
  for (const auto& [favour, marches] :
       {std::pair{11, false}, {10, true}, {21, true}, {22, false}}) {
    port.state.ratings.favour = favour;
    port.pass_days(1);
    EXPECT_EQ(port.state.war.emperor_due.has_value(), marches) << favour;
  }
}

// C-GOD-8
TEST(War, MarsRaisesRebelsAndStrikesDownInvaders) {
  Port port = outpost();
  port.state.religion.rebels = 6;
  port.state.religion.doomed_invaders = 10;
  port.state.region.invasions = {{.month = 1, .size = 60}};
  for (const int men : {6, 38}) {
    port.order(PassTime{400});
    EXPECT_EQ(pending_attack(port.state)->men, men);
    end_attack(port.rules, port.state, {.repelled = true});
  }
}

// G-SIEGE-6
TEST(War, ADefeatCostsTheTreasuryOrWithASenateTheMission) {
  Port port = outpost();
  const Point fort{20, 2};
  port.build("cavalry_fort", fort);
  garrison_at(port, fort) = {.men = 10, .trained = 6};
  const Point market = port.build_north("market", 8);
  const Attack attack{Foe::invaders, port.rules.war.invaders, {0, 10}, 20};

  port.state.war.attacks = {attack};
  end_attack(port.rules, port.state, {.fallen = {{port.at(fort).id, 7}}, .ruined = {market}});
  EXPECT_EQ(port.state.finance.treasury(), 0);
  EXPECT_EQ(port.state.outcome, std::nullopt);
  EXPECT_EQ(garrison_at(port, fort).trained, 3);
  EXPECT_EQ(port.state.lots[market].cover, Cover::rubble);

  const Point senate = port.build_north("senate", 12);
  EXPECT_EQ(anchor_of(port.rules, port.state)->footprint.corner(), senate);
  port.state.war.attacks = {attack};
  end_attack(port.rules, port.state, {.ruined = {senate}});
  EXPECT_EQ(port.state.outcome, Outcome::lost);
  EXPECT_EQ(port.faults(), "");
}

}  // namespace
}  // namespace limes::city
