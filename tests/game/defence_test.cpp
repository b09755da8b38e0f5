#include "game/save.hpp"
#include "game/session/session.hpp"
#include "game/support/games.hpp"

namespace limes::game::testing {
namespace {

class Defences : public ::testing::Test {
 protected:
  const city::State& streets() const { return *game.city; }
  int treasury() const { return streets().finance.treasury(); }
  siege::Snapshot board() const { return std::get<SiegeScreen>(session.screen()).snapshot; }

  Id<siege::TroopKind> troop(std::string_view key) const {
    return game.rules.siege.troops.find(key).value();
  }

  siege::Build work(std::string_view key, Point from, Point to,
                    siege::Shape shape = siege::Shape::line) const {
    return {game.rules.siege.works.find(key).value(), from, to, shape};
  }

  void design(const siege::Command& command) {
    must(session.handle(SiegeOrder{command}));
    must(check_game(game));
  }

  siege::Preview preview(const siege::Command& command) {
    const Handled handled = must(session.handle(SiegeQuery{siege::PreviewQuery{command}}));
    return std::get<siege::Preview>(std::get<SiegeAnswer>(*handled.answer).answer);
  }

  std::string standing_on(Point at) const {
    for (const city::Standing& standing : city::all_standing(game.rules.city, streets())) {
      if (standing.footprint.contains(at)) return standing.label;
    }
    return "nothing";
  }

  void pass_months(int months) {
    const int ticks = months * game.rules.city.time.ticks_per_month();
    must(session.handle(CityOrder{.command = city::PassTime{ticks}}));
    must(check_game(game));
  }

  int soldiers() const {
    int men = 0;
    for (const auto& post : city::defenders_of(game.rules.city, streets())) men += post.company.men;
    return men;
  }

  Game game = threatened_city();
  Session session{game, one_by_one};
};

// G-SIEGE-6, C-WAR-2
TEST_F(Defences, AnInvasionIsFoughtBetweenTwoTicksAndOpensAsAReplay) {
  pass_months(3);

  EXPECT_EQ(streets().tick, 3 * game.rules.city.time.ticks_per_month());
  EXPECT_EQ(streets().war.repelled, 1);
  EXPECT_FALSE(std::get<SiegeScreen>(session.screen()).replay->taken);
  EXPECT_EQ(std::get<SiegeScreen>(session.screen()).replay->year,
            city::date_of(game.rules.city, streets()).year);
  design(siege::Seek{3000});
  EXPECT_EQ(board().report->outcome, siege::Outcome::held);
  EXPECT_EQ(board().report->won, true);
  EXPECT_EQ(board().report->defenders, std::vector{soldiers()});

  must(session.handle(LookBack{}));
  EXPECT_EQ(std::get<StreetsScreen>(session.screen()).sieges.size(), 1U);
}

// G-SIEGE-6
TEST_F(Defences, AnInvasionEndsTheSameHoweverTimeIsSplitOrSaved) {
  Game by_days = game;
  pass_months(3);
  const city::TimeRules time = game.rules.city.time;
  for (int day = 0; day < 3 * time.days_per_month; ++day) {
    give(by_days, CityOrder{.command = city::PassTime{time.ticks_per_day}});
    if (day % 16 == 15) by_days = must(read_save(write_save(by_days)));
  }
  EXPECT_EQ(hash_of_game(by_days), hash_of_game(game));
}

// G-SIEGE-6
TEST_F(Defences, TheMissionIsLostWithItsSenate) {
  game.city->region.invasions[0].size = 150;
  pass_months(3);
  EXPECT_EQ(streets().outcome, city::Outcome::lost);
  EXPECT_LT(soldiers(), 16);
}

// G-SIEGE-6
TEST_F(Defences, ATownWithNoSenateIsPlunderedAndPlaysOn) {
  game.city->region.invasions[0].size = 150;
  pass_months(1);
  give(game, CityOrder{.command = city::ClearLand{senate_site, senate_site}});
  pass_months(2);
  EXPECT_EQ(streets().outcome, std::nullopt);
  EXPECT_GT(streets().finance.this_year.theft, 1000);
}

// S-WORK-1
TEST_F(Defences, EveryWorkOfTheDesignerIsBuiltOnTheStreetsAtItsPrice) {
  must(session.handle(LookAtDefences{}));
  Point at{12, 12};
  const siege::Means means = board().defence.value().means;
  for (const Id<siege::WorkKind> id : means.works) {
    const siege::WorkKind& kind = game.rules.siege.works[id];
    if (kind.form == siege::WorkForm::oil) continue;
    const siege::Build build{id, at, at};
    const int foundation = kind.form == siege::WorkForm::tower ? 12 * kind.size * kind.size : 0;
    const int before = treasury();

    EXPECT_EQ(preview(build).cost, kind.cost + foundation) << kind.key;
    design(build);
    EXPECT_EQ(before - treasury(), kind.cost + foundation) << kind.key;
    EXPECT_EQ(standing_on(at), "building-" + kind.key);
    at.x += kind.size + 1;
  }
  EXPECT_GT(at.x, 40);
}

// S-MOVE-5
TEST_F(Defences, AWallPassesOverTheRoadWhichAGateThenCloses) {
  must(session.handle(LookAtDefences{}));
  const siege::Build ring = work("wall", {22, 22}, {44, 44}, siege::Shape::ring);
  const Point crossing{22, highway_row};
  EXPECT_EQ(preview(ring).blocked, std::vector{crossing});
  design(ring);
  EXPECT_FALSE(board().enclosure->enclosed);

  design(work("wooden_gate", crossing, crossing));
  EXPECT_TRUE(board().enclosure->enclosed);
  EXPECT_EQ(streets().lots[crossing].way, city::Way::road);
}

// G-SIEGE-3
TEST_F(Defences, StationsAndOilAreStandingOrdersThatTheInvasionMeets) {
  const Point station{20, 28};
  const Point rampart{50, 50};
  must(session.handle(LookAtDefences{}));
  design(siege::PlaceTroops{
      .side = siege::Side::defence, .kind = troop("swordsman"), .from = station, .to = station});
  design(work("wall", rampart, rampart));
  design(work("oil_pot", rampart, rampart));
  EXPECT_EQ(board().defenders.at(0).unposted, 15);

  must(session.handle(LookBack{}));
  pass_months(3);
  const siege::Battle& battle = game.replays.begin()->battle;
  EXPECT_EQ(battle.defenders.posts.size(), 16U);
  EXPECT_EQ(battle.defenders.posts[0].at, station);
  EXPECT_EQ(battle.board.works.back().kind, game.rules.siege.works.find("oil_pot"));
}

// G-SIEGE-3
TEST_F(Defences, ASaveWithStandingOrdersThatNoDesignerGivesIsRefused) {
  const auto fault_with = [&](StandingOrders orders) {
    game.orders = std::move(orders);
    return error_of(check_game(game));
  };
  const Id<siege::WorkKind> bastion = game.rules.siege.works.find("bastion").value();
  EXPECT_NE(fault_with({.fittings = {{bastion, {20, 20}}}}).find("fittings"), std::string::npos);
  EXPECT_NE(fault_with({.stations = {{troop("archer"), {20, 20}, 2'000'000'000}}}).find("sally"),
            std::string::npos);
}

// S-PLAY-5
TEST_F(Defences, ADrillAndItsSearchChangeNothing) {
  const std::string before = hash_of_game(game);
  must(session.handle(LookAtDefences{}));
  design(siege::AutoPlace{.side = siege::Side::attack});
  design(siege::Seek{3000});
  EXPECT_EQ(board().report->outcome, siege::Outcome::held);
  design(siege::Rewind{});

  must(session.handle(StartSearch{{.side = siege::Side::defence, .sieges = 4}}));
  must(session.handle(StepSearch{}));
  EXPECT_EQ(std::get<SiegeScreen>(session.screen()).findings->fought, 4);
  must(session.handle(LookAtBestAttack{}));
  design(siege::RunCycles{5});
  EXPECT_EQ(hash_of_game(game), before);
}

TEST_F(Defences, UndoTakesBackEditsOfBothSidesInTheirOrder) {
  const std::string before = hash_of_game(game);
  must(session.handle(LookAtDefences{}));
  design(work("moat", {15, 15}, {25, 15}));
  design(siege::AutoPlace{.side = siege::Side::attack});

  must(session.handle(Undo{}));
  EXPECT_TRUE(board().troops.empty());
  EXPECT_EQ(standing_on({20, 15}), "building-moat");
  must(session.handle(Undo{}));
  EXPECT_EQ(hash_of_game(game), before);
  EXPECT_EQ(refusal_of(session.handle(Undo{})), "game-nothing-to-undo");
}

TEST_F(Defences, NoSoldierCanBeHiredAndNoBuildingTakenDown) {
  must(session.handle(LookAtDefences{}));
  const siege::PlaceTroops archer{
      .side = siege::Side::defence, .kind = troop("archer"), .from = {20, 20}, .to = {20, 20}};
  EXPECT_FALSE(session.handle(SiegeOrder{archer}));
  EXPECT_FALSE(session.handle(SiegeOrder{siege::Demolish{{0, 0}, {63, 63}}}));
  EXPECT_EQ(refusal_of(session.handle(DefenceOrder{.command = siege::Rewind{}})),
            "game-not-a-defence");
}

}  // namespace
}  // namespace limes::game::testing
