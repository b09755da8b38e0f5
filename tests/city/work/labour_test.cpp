#include "city/work/labour.hpp"

#include "../town.hpp"

namespace limes::city {
namespace {

using Shares = ById<Sector, int>;

// C-LAB-1, G-TOWN-1
TEST(Labour, TheWorkforceIsAShareOfThePlebeians) {
  Town town(quiet_rules());
  town.settle({5, 9}, 900, 1, 49);
  town.settle({6, 9}, 900, 1, 50);
  town.settle({7, 9}, 200, 13, 19);
  town.build("forum", {10, 11});
  town.work({10, 11}).workers = 450;
  EXPECT_EQ(workforce(town.rules, town.state), 486);
  EXPECT_EQ(unemployment(town.rules, town.state), 7);
  EXPECT_EQ(workforce(rules_with("campaign"), town.state), 630);
}

// C-LAB-2
TEST(Labour, AWorkplaceHiresOnlyOnceItsRecruiterHasPassedPeople) {
  Town town(quiet_rules());
  town.build("wheat_farm", {2, 11});
  town.settle({20, 9}, 5);
  town.pass_days(3);
  EXPECT_EQ(town.trouble({2, 11}), "city-idle-no-access");
  EXPECT_EQ(snapshot_of(town.rules, town.state).people.workers_wanted, 0) << "more would not help";
  town.pass_days(4);
  EXPECT_EQ(town.work({2, 11}).workers, 3);
  EXPECT_EQ(town.work({2, 11}).access, 5 - 2) << "five tiles in reach of the house, two days ago";
  EXPECT_TRUE(town.warns("city-warning-labour"));
  EXPECT_EQ(snapshot_of(town.rules, town.state).people.workers_wanted, 10 - 3);
}

// C-LAB-3
TEST(Labour, InAShortageRankedSectorsAreFilledAndTheRestTakeTurns) {
  const Rules rules = rules_with();
  const Shares posts(9, 20);
  EXPECT_EQ(share_out(rules, {}, posts, 25), (Shares{6, 2, 6, 2, 4, 2, 1, 1, 1}));
  EXPECT_EQ(share_out(rules, {{4}}, posts, 25), (Shares{3, 1, 1, 0, 20, 0, 0, 0, 0}));
  EXPECT_EQ(share_out(rules, {}, posts, 500), posts);
}

// C-LAB-4
TEST(Labour, AShortSectorSharesByAccessAndAnIndustryCanBeShut) {
  Town town(quiet_rules());
  town.build("wheat_farm", {2, 11});
  town.build("pig_farm", {6, 11});
  town.settle({20, 9}, 17);
  town.work({2, 11}).access = 10;
  town.work({6, 11}).access = 30;
  assign_workers(town.rules, town.state);
  EXPECT_EQ(town.work({2, 11}).workers, 3) << "its share of 2, and the one left over";
  EXPECT_EQ(town.work({6, 11}).workers, 7);

  town.order(ShutIndustry{town.type("pig_farm"), true});
  assign_workers(town.rules, town.state);
  EXPECT_EQ(town.work({2, 11}).workers, 10);
  EXPECT_EQ(town.trouble({6, 11}), "city-idle-shut");
}

// C-LAB-4
TEST(Labour, FountainsAreStaffedWholeAndTakeTurns) {
  Town town(quiet_rules());
  town.build("fountain", {5, 20});
  town.build("fountain", {9, 20});
  town.settle({20, 9}, 10, 5);
  for (const int first : {4, 0, 4}) {
    town.pass_days(1);
    EXPECT_EQ(town.work({5, 20}).workers, first);
    EXPECT_EQ(town.work({9, 20}).workers, 4 - first);
  }
}

}  // namespace
}  // namespace limes::city
