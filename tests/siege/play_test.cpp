#include "boards.hpp"

namespace limes::siege {
namespace {

Battle mixed_assault(Seed seed) {
  return plan_battle(
      base_rules(), walled_town(),
      {{troop_kind("archer"), 10}, {troop_kind("swordsman"), 40, 120}, {troop_kind("catapult"), 1}},
      {-1, 0}, {{troop_kind("pikeman"), 10}, {troop_kind("archer"), 10}}, seed);
}

Report fought(const Battle& battle, const Rules& rules = base_rules()) {
  State state = begin(rules, battle);
  run_to_end(rules, state);
  return report_of(rules, state);
}

// S-PLAY-2
TEST(Play, EndsInEachOfItsWays) {
  Battle battle = open_ground(6, 1, {5, 0});
  EXPECT_EQ(fought(battle).ending, Ending::attackers_dead);

  post(battle.attackers, "levy", {0, 0});
  EXPECT_EQ(fought(battle).outcome, Outcome::taken);
  EXPECT_EQ(fought(battle).cycles, 5);

  build(battle.board, "wall", {3, 0});
  EXPECT_EQ(fought(battle).outcome, Outcome::taken) << "150 cycles of hammering are no stall";

  battle.board.works.front().strength = 2000;
  EXPECT_EQ(fought(battle).ending, Ending::out_of_time);
  EXPECT_EQ(fought(battle).cycles, 3000);

  battle.board.works.front().kind = work_kind("tower");
  EXPECT_EQ(fought(battle).ending, Ending::stalled);
  EXPECT_EQ(fought(battle).outcome, Outcome::held);
  EXPECT_EQ(fought(battle).cycles, 102) << "he took two steps first";

  battle.board.ground[{4, 0}] = Ground::water;
  EXPECT_EQ(fought(battle).ending, Ending::no_way);
  EXPECT_EQ(fought(battle).cycles, 1);
}

// S-PLAY-2
TEST(Play, ADelayIsNoStall) {
  Battle battle = open_ground(6, 1, {5, 0});
  post(battle.attackers, "levy", {0, 0}).delay = 250;
  EXPECT_EQ(fought(battle).outcome, Outcome::taken);
}

// S-PLAY-3
TEST(Play, WatchedSkippedReloadedAndRewoundAreOneSiege) {
  State unseen = begin(base_rules(), mixed_assault(7));
  run_to_end(base_rules(), unseen);

  State watched = begin(base_rules(), must(from_json<Battle>(to_json(unseen.battle))));
  while (!watched.ending) {
    apply(base_rules(), watched, RunCycles{7});
    must(answer(base_rules(), watched, FieldQuery{}));
    watched = must(from_json<State>(to_json(watched)));
    ASSERT_EQ(faults_of(watched), "");
    rebuild_caches(base_rules(), watched);
  }
  EXPECT_EQ(hash_of(watched), hash_of(unseen));
  EXPECT_EQ(hash_of(snapshot_of(base_rules(), watched)),
            hash_of(snapshot_of(base_rules(), unseen)));

  apply(base_rules(), watched, Rewind{});
  EXPECT_EQ(watched.cycle, 0);
  apply(base_rules(), watched, RunCycles{std::numeric_limits<int>::max()});
  EXPECT_EQ(hash_of(watched), hash_of(unseen));
  EXPECT_NE(to_json(fought(mixed_assault(8))), to_json(fought(mixed_assault(7))));
}

// S-PLAY-3
TEST(Play, SeeksToAnyCycleAlongItsTimeline) {
  State state = begin(base_rules(), mixed_assault(7));
  const auto timeline = std::get<Timeline>(must(answer(base_rules(), state, TimelineQuery{})));
  give(state, RunCycles{70});
  const std::string at_70 = hash_of(state);
  EXPECT_EQ(timeline.attackers.at(70), count_alive(state, Side::attack));

  give(state, Seek{std::numeric_limits<int>::max()});
  EXPECT_EQ(state.cycle, timeline.cycles);
  EXPECT_EQ(timeline.breaches.at(0).cycle, first_breach(base_rules(), state).value().cycle);
  give(state, Seek{70});
  EXPECT_EQ(hash_of(state), at_70);
  EXPECT_EQ(refused(state, Seek{-1}), "siege-no-such-cycle");
}

// S-PLAY-1, S-PLAY-2
TEST(Play, TheAttackersRetreatAtTheLossesThatWereSet) {
  Battle battle = open_ground(9, 1, {8, 0});
  for (const int x : {0, 1, 2, 3}) post(battle.attackers, "levy", {x, 0});
  post(battle.defenders, "captain", {5, 0}, 500);
  battle.retreat = 50;
  EXPECT_EQ(fought(battle).ending, Ending::retreated);
  EXPECT_EQ(fought(battle).attackers, (std::vector{1, 1, 0, 0}));
}

// S-PLAY-4
TEST(Play, ReportsSurvivorsRuinsAndTheFirstBreach) {
  Battle battle = open_ground(9, 1, {8, 0});
  const Id<Work> hut = add_building(base_rules(), battle.board, {1, 0, 1, 1}, "house-small_tent");
  const Id<Work> fence = build(battle.board, "palisade", {2, 0});
  post(battle.attackers, "swordsman", {0, 0});
  battle.attackers.companies.push_back({troop_kind("levy"), 4});
  post(battle.defenders, "levy", {5, 0});

  const Report report = fought(battle);
  EXPECT_EQ(report.attackers, (std::vector{1, 4})) << "those with no post survive";
  EXPECT_EQ(report.defenders, std::vector{0});
  EXPECT_EQ(report.destroyed, (std::vector{hut, fence}));
  EXPECT_EQ(report.first_breach.value().work, fence) << "a house is no breach";
  EXPECT_EQ(report.first_breach.value().cycle, 32);
}

TEST(Play, RefusesWhatCannotBeDone) {
  State state = begin(base_rules(), open_ground(3, 3, {1, 1}));
  EXPECT_EQ(refusal_of(check(base_rules(), state, RunCycles{0})), "siege-needs-cycles");
  EXPECT_EQ(refusal_of(answer(base_rules(), state, WayQuery{{3, -9}})), "siege-off-the-board");
  run(state);
  EXPECT_EQ(refusal_of(check(base_rules(), state, RunCycles{1})), "siege-is-over");
}

TEST(Play, InvariantsFindADamagedState) {
  const State sound = begin(base_rules(), mixed_assault(1));
  const auto fault_after = [&](auto damage) {
    State state = sound;
    damage(state);
    return faults_of(state);
  };
  constexpr int wild = std::numeric_limits<int>::max();
  EXPECT_EQ(faults_of(sound), "");
  EXPECT_EQ(fault_after([](State& s) { s.battle.board.keep.width = wild; }), "is off the board");
  EXPECT_EQ(fault_after([](State& s) { s.battle.board.works[Id<Work>{0}].footprint.x += 1; }),
            "overlaps the keep or another work");
  EXPECT_EQ(fault_after([](State& s) { s.battle.attackers.companies[0].troop = {99}; }),
            "is no kind of troop");
  EXPECT_EQ(fault_after([](State& s) { s.troops.pop_back(); }),
            "must list one troop for each post");
  EXPECT_EQ(fault_after([](State& s) { s.points.clear(); }), "must list every work");
  EXPECT_EQ(fault_after([](State& s) {
              s.troops.front().at = {wild, 0};
            }),
            "is not a place where a troop can stand");
  EXPECT_EQ(fault_after([](State& s) { s.troops.front().at = s.troops.back().at; }),
            "is another troop's place");
  EXPECT_EQ(fault_after([](State& s) { s.troops.front().at = {61, 61}; }), "is inside a work");
}

Board random_board(Random& random) {
  Board board{.ground = Grid<Ground>(32, 32), .keep = {14, 14, 5, 5}};
  const int water_percent = random.below(35);
  const int work_percent = random.below(90);
  Grid<char> taken(32, 32);
  for (const Point at : board.ground.bounds()) {
    if (random.chance(water_percent, 100)) board.ground[at] = Ground::water;
    const Id<WorkKind> kind{random.below(count_of(base_rules().works))};
    const int size = base_rules().works[kind].size;
    const Rect plot{at.x, at.y, size, size};
    bool free = Rect{8, 8, 16, 16}.contains(plot) && steps_between(plot, board.keep) > 0;
    for (const Point cell : plot) free = free && taken[cell] == 0;
    if (!free || !random.chance(work_percent, 100)) continue;
    add_work(base_rules(), board, kind, at);
    for (const Point cell : plot) taken[cell] = 1;
  }
  return board;
}

std::vector<Company> random_army(Random& random) {
  std::vector<Company> army;
  for (const Id<TroopKind> kind : base_rules().troops.ids()) {
    if (random.chance(1, 2)) continue;
    const int count = random.below(12);
    army.push_back({kind, count, random.between(50, 300)});
  }
  return army;
}

// S-PLAY-2
TEST(Play, EveryRandomSiegeStaysSoundAndEnds) {
  for (Seed seed = 0; seed < 30; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Board board = random_board(random);
    const std::vector<Company> attackers = random_army(random);
    const std::vector<Company> defenders = random_army(random);
    State state = begin(base_rules(), plan_battle(base_rules(), board, attackers,
                                                  eight_steps[seed % 8], defenders, seed));
    run(state, base_rules().play.most_cycles);
    EXPECT_TRUE(state.ending);
  }
}

}  // namespace
}  // namespace limes::siege
