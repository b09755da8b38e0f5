#include "game/guide/tasks.hpp"
#include "game/save.hpp"
#include "game/session/session.hpp"
#include "game/start/new_game.hpp"
#include "game/support/games.hpp"

namespace limes::game::testing {
namespace {

const Game& first_campaign() {
  static const auto start =
      std::make_unique<Game>(must(new_game(base_folders(), {.scenario = "first_campaign"})));
  return *start;
}

/// A pupil who knows only what the card says.
class WholeGameGuided : public ::testing::Test {
 protected:
  GuideCard card() const { return guide_card(game).value(); }
  const empire::City& prize() const { return game.empire->cities[prize_id]; }
  void order(const empire::Command& command) { must(session.handle(EmpireOrder{command})); }
  void order_streets(const city::Command& command) {
    must(session.handle(CityOrder{card().home, command}));
  }

  void do_as_told() {
    const GuideCard told = card();
    if (game.empire->capture) return order(empire::DecideCapture{.keep = true});
    if (told.waits_for_turn) return order(empire::EndTurn{});
    const empire::View view(game.rules.empire, *game.empire, pupil);
    switch (told.task) {
      case Task::found_city: return order(empire::FoundCity{told.units[0]});
      case Task::choose_item: return order(empire::Build{*told.home, empire::WealthItem{}});
      case Task::choose_tech: return order(empire::Study{view.tech_choices()[0]});
      case Task::order_units: return order(empire::AutoWork{told.units[0]});
      case Task::lay_out: return lay_out(told);
      case Task::appoint_governor:
        return order_streets(city::AppointGovernor{game.rules.city.governing.focus});
      case Task::march:
      case Task::storm: return send(told.units);
      default: must(session.handle(GuideOrder{}));
    }
  }

  void lay_out(const GuideCard& told) {
    if (!told.build) return order_streets(city::PassTime{100});
    if (!told.site) return static_cast<void>(must(session.handle(GuideOrder{})));
    const Rect site = *told.site;
    const city::BuildingType& type = game.rules.city.buildings[*told.build];
    const Point last{site.right() - type.width, site.bottom() - type.height};
    order_streets(city::Build{*told.build, site.corner(), last});
  }

  void send(const std::vector<empire::UnitId>& units) {
    const empire::Query query = empire::PlanQuery{units, prize().at};
    const auto plan = must(empire::answer(game.rules.empire, *game.empire, pupil, query));
    order(std::get<empire::Plan>(plan).command);
  }

  /// Gives the steps that were shown on the way. With no key it goes to the end.
  std::vector<std::string> follow_until(std::string_view key = "") {
    std::vector<std::string> shown;
    for (int orders = 0; game.guide && card().key != key; ++orders) {
      if (orders == 300) throw std::runtime_error("stuck at " + card().key);
      if (shown.empty() || shown.back() != card().key) shown.push_back(card().key);
      do_as_told();
    }
    must(check_game(game));
    return shown;
  }

  Game game = first_campaign();
  const empire::CityId prize_id = game.guide->prize;
  Session session{game, one_by_one};
};

TEST_F(WholeGameGuided, EveryStepIsTakenInAFewTurns) {
  std::vector<std::string> every;
  for (const GuideStep& step : game.guide->steps) every.push_back(step.key);
  EXPECT_GT(city::population(game.streets_of(prize_id)), 200);

  EXPECT_EQ(follow_until(), every);
  EXPECT_EQ(prize().owner, pupil);
  EXPECT_EQ(game.sieges_fought, 1);
  EXPECT_LE(game.empire->turn, 8);
}

TEST_F(WholeGameGuided, TheVillageIsFedInItsFirstYearAndNothingFallsDown) {
  follow_until("year");
  const std::size_t built = game.streets_of(card().home).buildings.size();
  EXPECT_EQ(game.empire->turn, 0);
  follow_until("report");
  EXPECT_EQ(game.streets_of(card().home).buildings.size(), built);
}

TEST_F(WholeGameGuided, AMarkMovesOffGroundThatIsTaken) {
  follow_until("prefects");
  const Point taken = card().site.value().corner();
  order_streets(city::Build{*game.rules.city.buildings.find("well"), taken, taken});
  EXPECT_EQ(steps_between(card().site.value().corner(), taken), 1);
  do_as_told();
  EXPECT_EQ(card().key, "engineers");
}

TEST_F(WholeGameGuided, TheBorderGrowsInItsStep) {
  const auto tiles = [&] {
    return empire::standing_of(game.rules.empire, *game.empire, pupil).tiles;
  };
  follow_until("border");
  const int before = tiles();
  follow_until("claims");
  EXPECT_GT(tiles(), before);
}

TEST_F(WholeGameGuided, TheOddsAreAllButCertain) {
  follow_until("storm");
  if (card().waits_for_turn) order(empire::EndTurn{});
  const Handled odds = must(session.handle(AssaultQuery{{{card().units, prize().at}}}));
  EXPECT_GE(std::get<AssaultEstimate>(*odds.answer).win_percent, 90);
}

TEST_F(WholeGameGuided, ASavedGameGoesOnAsOneNeverSaved) {
  follow_until();
  const std::string unsaved = hash_of_game(game);
  game = first_campaign();
  for (const char* key : {"found", "houses", "border", "march", "watch"}) {
    follow_until(key);
    game = must(read_save(write_save(game)));
  }
  follow_until();
  EXPECT_EQ(hash_of_game(game), unsaved);
}

TEST_F(WholeGameGuided, ALostArmyIsRaisedAgain) {
  follow_until("storm");
  for (const empire::UnitId unit : card().units) order(empire::Disband{unit});
  EXPECT_TRUE(card().waits_for_turn);
  follow_until();
  EXPECT_EQ(prize().owner, pupil);
}

TEST_F(WholeGameGuided, OneWhoStormsAloneIsReplaced) {
  follow_until("storm");
  order(empire::EndTurn{});
  const std::vector<empire::UnitId> army = card().units;
  send({army[0]});
  ASSERT_FALSE(game.empire->units.contains(army[0]));
  order(empire::EndTurn{});
  EXPECT_EQ(card().units.size(), army.size());
  follow_until();
  EXPECT_EQ(prize().owner, pupil);
}

TEST_F(WholeGameGuided, ARazedPrizeEndsIt) {
  follow_until("watch");
  order(empire::DecideCapture{.keep = false});
  EXPECT_FALSE(game.guide);
}

TEST_F(WholeGameGuided, ACityFoundedBesideTheStartServesAsWell) {
  const Point start = game.empire->units.begin()->at;
  int sites = 0;
  for (const Point site : game.empire->world.shape.neighbours(start)) {
    game = first_campaign();
    follow_until("found");
    const empire::Move move{card().units, site};
    if (!session.handle(EmpireOrder{move})) continue;
    order(empire::EndTurn{});
    if (!session.handle(EmpireOrder{empire::FoundCity{move.units[0]}})) continue;
    ++sites;
    follow_until();
    EXPECT_EQ(prize().owner, pupil) << site;
  }
  EXPECT_GE(sites, 4);
}

TEST_F(WholeGameGuided, WhatWasDoneEarlyIsNotAskedFor) {
  order(empire::FoundCity{game.empire->units.begin()->id});
  order(empire::Build{*card().home, empire::WealthItem{}});
  EXPECT_EQ(card().key, "welcome");
  must(session.handle(GuideOrder{}));
  EXPECT_EQ(card().key, "study");
}

TEST_F(WholeGameGuided, AnIdlerComesToNoHarmAndTheRivalsWait) {
  follow_until("found");
  EXPECT_EQ(refusal_of(session.handle(EmpireOrder{empire::Disband{card().units[0]}})),
            "game-guide-needs-settler");
  const std::size_t cities = game.empire->cities.size();
  const std::size_t units = game.empire->units.size();
  for (int turn = 0; turn < 20; ++turn) order(empire::EndTurn{});
  EXPECT_EQ(game.empire->cities.size(), cities);
  EXPECT_EQ(game.empire->units.size(), units);
  follow_until();
  EXPECT_EQ(prize().owner, pupil);
}

TEST_F(WholeGameGuided, OnceItIsDismissedTheRivalsPlay) {
  follow_until("road");
  must(session.handle(GuideOrder{.dismiss = true}));
  EXPECT_EQ(refusal_of(session.handle(GuideOrder{})), "game-no-guide");
  EXPECT_FALSE(prize().building);
  order(empire::EndTurn{});
  EXPECT_TRUE(prize().building);
}

TEST_F(WholeGameGuided, EveryStepCanBePassedOver) {
  for (int steps = card().steps; steps > 0 && game.guide; --steps) {
    must(session.handle(GuideOrder{}));
    must(check_game(game));
  }
  EXPECT_FALSE(game.guide);
}

TEST_F(WholeGameGuided, NoUndoTakesBackAFavour) {
  follow_until("houses");
  EXPECT_EQ(refusal_of(session.handle(Undo{})), "not refused");

  game = first_campaign();
  follow_until("border");
  EXPECT_EQ(refusal_of(session.handle(Undo{})), "game-nothing-to-undo");
}

TEST_F(WholeGameGuided, ASaveWithAStepPastTheLastIsRefused) {
  game.guide->step = card().steps;
  EXPECT_NE(error_of(check_game(game)).find("guide.step"), std::string::npos);
}

TEST(GuidedSetup, NamesWhatIsWrong) {
  EXPECT_EQ(error_of(new_game(base_folders(), {.players = 3, .scenario = "first_campaign"})),
            "a guided campaign has its own world and players");
  EXPECT_NE(
      error_of(new_game(base_folders(), {.scenario = "first_campain"})).find("first_campaign"),
      std::string::npos);
}

}  // namespace
}  // namespace limes::game::testing
