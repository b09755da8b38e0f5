#include "game/defence/board.hpp"
#include "game/defence/companies.hpp"
#include "game/save.hpp"
#include "game/session/session.hpp"
#include "game/start/new_game.hpp"
#include "game/support/games.hpp"

namespace limes::game::testing {
namespace {

const Point walled_site = uv(5, 0);

EmpireOrder assault_order(const Game& game) {
  return {empire::Attack{game.empire->occupants[uv(4, 0)].units, walled_site}};
}

const Town& walled_town(const Game& game) {
  return *game.campaign->town_of(game.empire->city_at(walled_site)->id);
}

siege::Board walled_board(const Game& game) {
  const city::State& streets = walled_town(game).streets;
  return board_of(game.rules, streets, *streets.keep);
}

std::size_t works_standing(const Game& game) {
  return walled_board(game).works.size();
}

// G-SIEGE-1, G-SIEGE-4
TEST(Assault, TakesTheKeepThroughABreachAndMovesTheBorder) {
  Game game = army_at_the_walls();
  const std::size_t whole_circuit = works_standing(game);
  const Point beside = uv(5, 1);
  ASSERT_EQ(game.empire->world[beside].owner, second_player);

  give(game, assault_order(game));
  give(game, EmpireOrder{empire::DecideCapture{.keep = true}});

  EXPECT_EQ(walled_town(game).owner, first_player);
  EXPECT_EQ(game.empire->world[beside].owner, first_player);
  EXPECT_LT(works_standing(game), whole_circuit);

  const std::size_t breached = works_standing(game);
  end_round(game);
  EXPECT_EQ(works_standing(game), breached);
}

// G-SIEGE-2
TEST(Assault, MakesCompaniesThatFormUpOnTheSideTheyCameFrom) {
  Game game = army_at_the_walls(2);
  give(game, assault_order(game));
  const siege::Battle& battle = game.replays.begin()->battle;

  ASSERT_EQ(battle.attackers.companies.size(), 2U);
  const siege::Company& company = battle.attackers.companies[0];
  EXPECT_EQ(game.rules.siege.troops[company.troop].key, "swordsman");
  EXPECT_EQ(company.count, 30);
  const empire::Fighter swordsman{.type = game.rules.empire.units.find("swordsman").value(),
                                  .strength = 300};
  const int usual = companies_of(game.rules, {swordsman}, siege::Side::attack).at(0).percent;
  EXPECT_EQ(usual, (60 + 3 * 49) * 75 / 100);
  EXPECT_LE(magnitude(company.percent - usual), usual / 2 + 1);
  EXPECT_EQ(battle.defenders.posts.size(), 60U);
  for (const siege::Post& post : battle.attackers.posts) EXPECT_LT(post.at.x, 10);
}

// G-SIEGE-4
TEST(Assault, ThatFailsTurnsTheSurvivorsBackIntoHitPoints) {
  Game game = army_at_the_walls(1);
  give(game, assault_order(game));

  siege::State replay = siege::begin(game.rules.siege, game.replays.begin()->battle);
  siege::run_to_end(game.rules.siege, replay);
  std::vector<int> expected;
  for (const int alive : siege::report_of(game.rules.siege, replay).defenders) {
    if (alive > 0) expected.push_back((alive + 9) / 10);
  }
  std::vector<int> left;
  for (const empire::UnitId guard : game.empire->occupants[walled_site].units) {
    // The win may also have promoted it (E-WAR-1).
    const empire::Unit& unit = game.empire->units[guard];
    const bool promoted = unit.rank != game.rules.empire.war.recruit;
    left.push_back(unit.hit_points - (promoted ? 1 : 0));
  }
  EXPECT_EQ(walled_town(game).owner, second_player);
  EXPECT_TRUE(game.empire->occupants[uv(4, 0)].units.empty());
  EXPECT_EQ(left, expected);
}

// G-SIEGE-3, S-PLAY-3
TEST(Assault, ReplaysToTheSameEndAndChangesNothing) {
  Game game = army_at_the_walls();
  Session session(game, one_by_one);
  must(session.handle(assault_order(game)));
  const std::string hash = hash_of_game(game);

  const SiegeCard card = std::get<WorldScreen>(session.screen()).sieges.at(0);
  must(session.handle(LookAtSiege{card.siege}));
  EXPECT_EQ(std::get<SiegeScreen>(session.screen()).snapshot.cycle, 0);
  must(session.handle(SiegeOrder{siege::RunCycles{3000}}));

  EXPECT_TRUE(card.taken);
  EXPECT_EQ(std::get<SiegeScreen>(session.screen()).snapshot.report->outcome,
            siege::Outcome::taken);
  EXPECT_EQ(std::get<SiegeScreen>(session.screen()).snapshot.report->won, true);
  EXPECT_EQ(hash_of_game(game), hash);
}

// G-SIEGE-3
TEST(Assault, OrderedFromTheSeatOfAnAiLeavesNoReplayToOpen) {
  Game earlier = army_at_the_walls();
  give(earlier, assault_order(earlier));
  ASSERT_EQ(earlier.replays.size(), 1U);

  Game game = army_at_the_walls();
  game.replays = earlier.replays;
  game.empire->players[first_player].human = false;
  Session session(game, one_by_one);
  must(session.handle(AssaultOrder{std::get<empire::Attack>(assault_order(game).command)}));

  EXPECT_EQ(game.sieges_fought, 1);
  EXPECT_TRUE(std::holds_alternative<WorldScreen>(session.screen()));
}

// G-YEAR-1
TEST(Assault, EndsTheYearOfACapturedTownAndVoidsItsReport) {
  Game game = army_at_the_walls();
  give(game, assault_order(game));
  give(game, EmpireOrder{empire::DecideCapture{.keep = true}});
  const int year = game.rules.city.time.ticks_per_year();

  EXPECT_EQ(walled_town(game).streets.tick, year);
  end_round(game);
  EXPECT_EQ(walled_town(game).streets.tick, year);
  EXPECT_FALSE(walled_town(game).report);
}

// G-SIEGE-4
TEST(Assault, ItsCaptorCanMendTheBreachAndCutANewGate) {
  Game game = army_at_the_walls();
  const siege::Board whole = walled_board(game);
  give(game, assault_order(game));
  give(game, EmpireOrder{empire::DecideCapture{.keep = true}});
  end_round(game);

  const auto build = [&](std::string_view key, Point at, empire::CityId city) {
    return CityOrder{city, city::Build{*game.rules.city.buildings.find(key), at, at}};
  };
  const empire::CityId captured = walled_town(game).city;
  for (const siege::Work& work : whole.works) {
    const Point at = work.footprint.corner();
    const bool breach = walled_town(game).streets.lots[at].cover == city::Cover::rubble;
    if (breach) give(game, build("wall", at, captured));
  }
  EXPECT_EQ(works_standing(game), whole.works.size());

  const Point wall = whole.works.back().footprint.corner();
  give(game, build("gate", wall, captured));
  give(game, build("road", wall, captured));
  EXPECT_EQ(refusal_of(check(game, build("wall", {20, 20}, empire::CityId{0}))), "city-withheld");
}

TEST(Assault, ARazedCityLosesItsTown) {
  Game game = army_at_the_walls();
  give(game, assault_order(game));
  give(game, EmpireOrder{empire::DecideCapture{.keep = false}});
  EXPECT_EQ(game.campaign->towns.size(), 2U);
}

// S-WORK-3, S-PLAY-5
TEST(Session, ShowsAnAttackerNoPitInThePlannersBestAttack) {
  Game game = must(new_game(base_folders(), {.mode = Mode::siege, .scenario = "attack-3"}));
  Session session(game, one_by_one);
  must(session.handle(StartSearch{{.sieges = 0}}));
  must(session.handle(LookAtBestAttack{}));

  const siege::Snapshot shown = std::get<SiegeScreen>(session.screen()).snapshot;
  int pits = 0;
  for (const siege::WorkView& work : shown.works) {
    if (game.rules.siege.works[work.kind].form != siege::WorkForm::pit) continue;
    ++pits;
    EXPECT_TRUE(work.footprint.empty());
  }
  EXPECT_GT(pits, 0);
}

// G-VIEW-1
TEST(Session, NeitherShowsNorCommandsARivalsStreets) {
  Game game = army_at_the_walls();
  Session session(game, one_by_one);
  const empire::CityId rivals = walled_town(game).city;

  EXPECT_EQ(refusal_of(session.handle(LookAtStreets{rivals})), "game-not-your-city");
  EXPECT_EQ(refusal_of(session.handle(LookAtStreets{{99}})), "game-not-your-city");
  EXPECT_EQ(refusal_of(session.handle(CityOrder{rivals, city::SetTaxRate{0}})),
            "game-not-your-city");
  EXPECT_EQ(refusal_of(session.handle(LookAtSiege{{0}})), "game-no-such-siege");
  EXPECT_EQ(std::get<WorldScreen>(session.screen()).towns.size(), 1U);
}

}  // namespace
}  // namespace limes::game::testing
