#include "game/save.hpp"
#include "game/session/session.hpp"
#include "game/support/assaults.hpp"

namespace limes::game::testing {
namespace {

class AtTheWalls : public ::testing::Test {
 protected:
  Town& town() { return *game.campaign->town_of(game.empire->city_at(site)->id); }
  empire::Attack attack() const { return {game.empire->occupants[camp].units, site}; }
  SiegeScreen board() const { return std::get<SiegeScreen>(session.screen()); }

  AssaultEstimate estimate(const AssaultOrder& order) {
    return std::get<AssaultEstimate>(must(session.handle(AssaultQuery{order})).answer.value());
  }

  int shown(std::string_view key) const {
    const siege::Snapshot snapshot = board().snapshot;
    const auto is_shown = [&](const siege::WorkView& work) {
      return game.rules.siege.works[work.kind].key == key && !work.footprint.empty();
    };
    return static_cast<int>(std::ranges::count_if(snapshot.works, is_shown));
  }

  /// The defender digs a row of pits out in the fields, and the round closes.
  void dig_pits() {
    end_round(game);
    give(game, EmpireOrder{empire::EndTurn{}});
    const Id<siege::WorkKind> pit = game.rules.siege.works.find("pit").value();
    city::grant(town().streets, 10'000);
    give(game, DefenceOrder{town().city, siege::Build{pit, {11, 30}, {11, 60}}});
    end_round(game);
  }

  const Point site = uv(5, 0);
  const Point camp = uv(4, 0);
  Game game = army_at_the_walls(3, 2);
  Session session{game, one_by_one};
};

// G-SIEGE-3
TEST_F(AtTheWalls, TheEstimateChangesNothingAndKnowsNeitherTheDiceNorThePits) {
  game.rules.campaign.assault.estimate_sieges = 4;
  dig_pits();
  const std::string hash = hash_of_game(game);
  const AssaultEstimate first = estimate({attack()});
  EXPECT_EQ(hash_of_game(game), hash);
  EXPECT_EQ(first.attackers.units, 3);
  EXPECT_EQ(first.attackers.hit_points, 9);
  EXPECT_GT(first.attackers.hit_points_lost + first.defenders.hit_points_lost, 0);

  game.sieges_fought += 7;
  for (const city::Standing& standing : city::all_standing(game.rules.city, town().streets)) {
    if (standing.label != "building-pit") continue;
    city::ruin(game.rules.city, town().streets, standing.footprint.corner());
  }
  EXPECT_EQ(to_json(estimate({attack()})), to_json(first));
}

// G-SIEGE-3
TEST_F(AtTheWalls, APlanIsEditedOnTheBoardAndFoughtAsOneCommand) {
  Game replayed = game;
  const std::string before = hash_of_game(game);
  must(session.handle(LookAtAssault{attack()}));
  must(session.handle(SiegeOrder{siege::SetDelay{.to = {95, 95}, .delay = 17}}));
  must(session.handle(SiegeOrder{siege::ClearSide{siege::Side::attack}}));
  must(session.handle(Undo{}));
  must(session.handle(SiegeOrder{siege::SetRetreat{60}}));
  EXPECT_EQ(refusal_of(session.handle(SiegeOrder{siege::RunCycles{}})), "game-only-a-plan");
  EXPECT_EQ(refusal_of(session.handle(SiegeOrder{siege::ClearSide{siege::Side::defence}})),
            "siege-not-your-side");
  EXPECT_EQ(hash_of_game(game), before);

  const AssaultOrder order = board().assault.value().order;
  must(session.handle(order));
  EXPECT_TRUE(board().replay);
  const siege::Battle& fought = game.replays.begin()->battle;
  EXPECT_EQ(fought.retreat, 60);
  EXPECT_EQ(std::ranges::count(fought.attackers.posts, 17, &siege::Post::delay), 90);
  EXPECT_EQ(refusal_of(check(game, Undo{})), "game-nothing-to-undo");

  give(replayed, order);
  EXPECT_EQ(hash_of_game(replayed), hash_of_game(game));
}

// G-SIEGE-3
TEST_F(AtTheWalls, NoPlanChangesTheDiceOrTheFortunes) {
  Game unplanned = game;
  give(unplanned, EmpireOrder{attack()});
  give(game, AssaultOrder{attack(), AssaultPlan{{{.at = {2, 40}}}}});

  const siege::Battle& one = unplanned.replays.begin()->battle;
  const siege::Battle& other = game.replays.begin()->battle;
  EXPECT_EQ(one.seed, other.seed);
  EXPECT_EQ(to_json(one.attackers.companies), to_json(other.attackers.companies));
  EXPECT_EQ(to_json(one.defenders), to_json(other.defenders));
}

// G-SIEGE-2, G-SIEGE-3
TEST_F(AtTheWalls, APlanKeepsToItsOwnTroopsAndItsOwnSide) {
  const auto refusal_with = [&](std::vector<siege::Post> posts) {
    return refusal_of(check(game, AssaultOrder{attack(), AssaultPlan{std::move(posts)}}));
  };
  EXPECT_EQ(refusal_with({}), "siege-no-army");
  EXPECT_EQ(refusal_with({{.at = {93, 48}}}), "siege-outside-the-camp");
  EXPECT_EQ(refusal_with({{.at = {-1, 900}}}), "siege-off-the-board");
  EXPECT_EQ(refusal_with({{.company = 3, .at = {2, 40}}}), "siege-no-such-kind");
  EXPECT_EQ(refusal_of(session.handle(LookAtAssault{{attack().units, {-5, 900}}})),
            "empire-off-the-map");

  town().walled = false;
  game.empire->cities[town().city].improvements.clear();
  EXPECT_EQ(refusal_with({}), "game-not-a-siege");
}

// G-SIEGE-3, S-PLAY-5
TEST_F(AtTheWalls, ThePlannerSearchesForTheAttackerAndItsPlanIsAnOrder) {
  must(session.handle(LookAtAssault{attack()}));
  must(session.handle(StartSearch{{.sieges = 4}}));
  must(session.handle(StepSearch{}));
  EXPECT_EQ(refusal_of(session.handle(Undo{})), "game-nothing-to-undo");

  const siege::AdoptPlan found = board().findings.value().plan;
  must(session.handle(SiegeOrder{found}));
  must(session.handle(board().assault.value().order));
  const std::vector<siege::Post>& fought = game.replays.begin()->battle.attackers.posts;
  EXPECT_EQ(to_json(fought), to_json(found.posts));
}

// G-VIEW-1, S-WORK-3
TEST_F(AtTheWalls, NoViewShowsTheAttackerAPitThatIsNotSprung) {
  dig_pits();
  must(session.handle(LookAtRival{site}));
  EXPECT_GT(shown("wall"), 0);
  EXPECT_EQ(shown("pit"), 0);
  must(session.handle(LookAtAssault{attack()}));
  EXPECT_EQ(shown("pit"), 0);
  must(session.handle(AssaultOrder{attack()}));
  EXPECT_EQ(shown("pit"), 0);
  const siege::Board& fought = game.replays.begin()->battle.board;
  EXPECT_EQ(game.rules.siege.works[fought.works.back().kind].key, "pit");
}

// G-VIEW-1
TEST_F(AtTheWalls, AForeignTownIsSeenFromBesideItAndThenRememberedAsItWas) {
  EXPECT_EQ(refusal_of(session.handle(LookAtRival{uv(10, 0)})), "game-town-not-seen");
  end_round(game);
  must(session.handle(LookAtRival{site}));
  const int walls = shown("wall");
  EXPECT_TRUE(board().rival->in_sight);
  EXPECT_TRUE(board().snapshot.troops.empty());
  EXPECT_EQ(refusal_of(session.handle(SiegeOrder{siege::RunCycles{}})), "game-not-your-city");

  const std::vector<empire::UnitId> army = attack().units;
  give(game, EmpireOrder{empire::Move{army, uv(3, 0)}});
  city::apply(game.rules.city, town().streets, city::TakeOver{});
  city::apply(game.rules.city, town().streets, city::ClearLand{{0, 0}, {95, 95}});
  end_round(game);
  game = must(read_save(write_save(game)));
  must(session.handle(LookAtRival{site}));
  EXPECT_EQ(shown("wall"), walls);
  EXPECT_FALSE(board().rival->in_sight);

  must(session.handle(LookBack{}));
  must(session.handle(EmpireOrder{empire::Move{army, camp}}));
  EXPECT_EQ(refusal_of(session.handle(Undo{})), "game-nothing-to-undo");
  must(session.handle(LookAtRival{site}));
  EXPECT_EQ(shown("wall"), 0);
}

// G-SIEGE-1, G-GOV-1
TEST_F(AtTheWalls, ABombardmentBreaksTheWallOnItsSideUntilTheGovernorMendsIt) {
  game.rules.empire.war.walls_defence = 1;
  game.rules.empire.units[game.rules.empire.units.find("catapult").value()].bombard = 1000;
  end_round(game);
  const empire::UnitId engine = empire::add_unit(game.rules.empire, *game.empire, first_player,
                                                 game.rules.empire.units.find("catapult").value(),
                                                 camp, game.rules.empire.war.recruit);
  const Grid<city::Lot> before = town().streets.lots;
  give(game, EmpireOrder{empire::Bombard{{engine}, site}});

  std::vector<Point> breach;
  for (const Point at : before.bounds()) {
    if (town().streets.lots[at] != before[at]) breach.push_back(at);
  }
  ASSERT_EQ(count_of(breach), game.rules.campaign.assault.cells_per_shot);
  for (const Point at : breach) {
    EXPECT_EQ(before[at].cover, city::Cover::wall);
    EXPECT_EQ(town().streets.lots[at].cover, city::Cover::rubble);
    EXPECT_LT(at.x, town().streets.keep->x);
  }
  EXPECT_TRUE(town().walled);

  city::grant(town().streets, 10'000);
  end_round(game);
  give(game, EmpireOrder{empire::EndTurn{}});
  must(session.handle(LookAtStreets{town().city}));
  must(session.handle(LookAtDefences{}));
  EXPECT_TRUE(board().snapshot.enclosure->enclosed);
}

// G-SIEGE-3, S-PLAY-5
TEST_F(AtTheWalls, TheDefenderBuildsPostsUndoesAndTestsHisCastleAndTheSiegeMeetsIt) {
  end_round(game);
  give(game, EmpireOrder{empire::EndTurn{}});
  must(session.handle(LookAtStreets{town().city}));
  must(session.handle(LookAtDefences{}));
  const std::string before = hash_of_game(game);
  const Point post = town().streets.keep->corner() - Point{1, 1};
  const siege::Build moat{game.rules.siege.works.find("moat").value(), {11, 30}, {11, 60}};
  must(session.handle(SiegeOrder{moat}));
  must(session.handle(Undo{}));
  EXPECT_EQ(hash_of_game(game), before);

  must(session.handle(SiegeOrder{moat}));
  const int moats = shown("moat");
  const Id<siege::TroopKind> pikeman = game.rules.siege.troops.find("pikeman").value();
  must(session.handle(SiegeOrder{siege::PlaceTroops{siege::Side::defence, pikeman, post, post}}));
  must(session.handle(StartSearch{{.side = siege::Side::defence, .sieges = 2}}));
  must(session.handle(StepSearch{}));
  EXPECT_EQ(board().findings->fought, 2);
  EXPECT_EQ(board().findings->plan.companies.size(), 4U);

  end_round(game);
  must(session.handle(AssaultOrder{attack()}));
  EXPECT_GT(moats, 0);
  EXPECT_EQ(shown("moat"), moats);
  EXPECT_EQ(game.replays.begin()->battle.defenders.posts.front().at, post);
}

// G-SIEGE-5
TEST(WholeGameAssaults, SwordsmenFareAtStandardWallsAsInTheEmpiresCombatAndWorseAtACastle) {
  constexpr int sides = 8;
  constexpr int sieges = 5;
  constexpr int combats = 25;
  const auto chances = [&](const Game& town, int attackers) {
    int combat = 0;
    int siege = 0;
    for (int side = 0; side < sides; ++side) {
      Game game = town;
      const empire::Attack attack = draw_up(game, {"swordsman", "spearman", attackers, 2}, side);
      combat += taken_by_combat(game, attack, Seed{side} * combats, combats);
      siege += taken_by_siege(game, attack, Seed{side} * sieges, sieges, one_by_one);
    }
    return std::pair(percent(combat, sides * combats), percent(siege, sides * sieges));
  };
  Game town = town_behind_walls(2, 2, 12);
  for (const int attackers : {2, 4, 6}) {
    const auto [combat, siege] = chances(town, attackers);
    EXPECT_NEAR(siege, combat, 15) << attackers;
  }
  make_a_castle(town);
  const auto [combat, siege] = chances(town, 4);
  EXPECT_LT(siege, combat - 15);
}

}  // namespace
}  // namespace limes::game::testing
