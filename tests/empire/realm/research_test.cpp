#include "empire/support/games.hpp"

namespace limes::empire::testing {
namespace {

// E-TECH-1
TEST(Research, CostsLessWhenContactsKnowIt) {
  Tabletop game(8, 1);
  const TechId riding = id_in(game.rules.techs, "riding");
  for (const int rival : {1, 2, 3}) game.teach(PlayerId{rival}, "riding");
  EXPECT_EQ(tech_cost(game.rules, game.state, first_player, riding), 120);
  game.start_war(first_player, second_player);
  game.start_war(first_player, third_player);
  EXPECT_EQ(tech_cost(game.rules, game.state, first_player, riding), 102);
}

// E-TECH-1
TEST(Research, TakesFromFourToFiftyTurnsAndLosesTheExcess) {
  for (const auto& [cost, turns] : {std::pair(1, 4), std::pair(1000, 50)}) {
    Tabletop game = lone_capital();
    const TechId pottery = id_in(game.rules.techs, "pottery");
    game.rules.techs[pottery].cost = cost;
    game.player(first_player).research.science = 500;
    game.play(Study{pottery});
    EXPECT_EQ(snapshot_of(game.rules, game.state, first_player).realm.research.value().turns,
              turns);
    game.pass_rounds(turns - 1);
    EXPECT_FALSE(game.player(first_player).knows(pottery));
    game.pass_rounds();
    EXPECT_TRUE(game.player(first_player).knows(pottery));
    EXPECT_EQ(game.player(first_player).research.science, 0);
  }
}

// E-TECH-2
TEST(Research, NeedsPrerequisitesAndItsAge) {
  Tabletop game = lone_capital();
  const Study law{id_in(game.rules.techs, "law")};
  EXPECT_EQ(game.refusal(law), "empire-needs-tech");
  game.teach(first_player, "writing");
  EXPECT_EQ(game.refusal(law), "empire-needs-age");
  for (const Tech& tech : game.rules.techs) {
    if (tech.age == AgeId{0} && tech.required) game.teach(first_player, tech.key);
  }
  EXPECT_EQ(game.refusal(law), "not refused");
}

TEST(Research, EveryTechnologyGivesSomething) {
  const Tabletop game;
  const auto tree = game.ask<TechTree>(TechQuery{});
  for (const TechNode& node : tree.techs) {
    EXPECT_FALSE(node.gifts.empty()) << game.rules.techs[node.tech].key;
  }
}

}  // namespace
}  // namespace limes::empire::testing
