#include "boards.hpp"

namespace limes::siege {
namespace {

int cost_now(const State& state, Side side) {
  return cost_of(base_rules(), state.battle, side);
}

Enclosure enclosure_now(const State& state) {
  return snapshot_of(base_rules(), state).enclosure.value();
}

Build wall_ring(std::string_view key = "wall") {
  return {work_kind(key), {14, 14}, {26, 26}, Shape::ring};
}

Build one(std::string_view key, Point at) {
  return {work_kind(key), at, at};
}

PlaceTroops block_of(Side side, std::string_view key, Point from, Point to) {
  return {side, troop_kind(key), from, to, Shape::block};
}

// S-MOVE-5
TEST(Design, EveryDraggedWallJoinsSideToSide) {
  const State state = drawing_board();
  for (const Point to : Rect{8, 8, 25, 8}) {
    const std::vector<Point> cells =
        preview_of(base_rules(), state, Build{work_kind("wall"), {19, 12}, to}).cells;
    ASSERT_EQ(cells.front(), (Point{19, 12}));
    ASSERT_EQ(cells.back(), to);
    for (std::size_t index = 1; index < cells.size(); ++index) {
      ASSERT_EQ(squared_distance(cells[index - 1], cells[index]), 1) << to;
    }
  }
}

// S-FIGHT-2
TEST(Design, TellsAnArchersRangeFromHisPostBeforeAndAfterHeTakesIt) {
  State state = drawing_board();
  give(state, one("tower", {10, 10}));
  const auto range_on = [&](Point at) {
    return preview_of(base_rules(), state, block_of(Side::defence, "archer", at, at)).range;
  };
  EXPECT_EQ(range_on({14, 14}), 8);
  EXPECT_EQ(range_on({10, 10}), 10);

  give(state, block_of(Side::defence, "archer", {10, 10}, {10, 10}));
  EXPECT_EQ(snapshot_of(base_rules(), state).troops.at(0).range, 10);
}

// S-MOVE-5
TEST(Design, ShowsWhetherTheKeepIsEnclosedAndWhereItIsNot) {
  State state = drawing_board();
  EXPECT_FALSE(enclosure_now(state).enclosed);
  EXPECT_EQ(enclosure_now(state).gap, std::nullopt);
  give(state, wall_ring());
  EXPECT_TRUE(enclosure_now(state).enclosed);

  State holed = state;
  give(holed, Demolish{{14, 18}, {14, 18}});
  EXPECT_EQ(enclosure_now(holed).gap, (Point{14, 18}));
  EXPECT_EQ(enclosure_now(holed).leak.back(), state.board().anchor());
  give(holed, one("pit", {14, 18}));
  EXPECT_FALSE(enclosure_now(holed).enclosed);

  give(state, Demolish{{26, 14}, {26, 14}});
  EXPECT_EQ(enclosure_now(state).gap, (Point{26, 14})) << "a march passes between two corners";
  give(state, one("moat", {26, 14}));
  EXPECT_TRUE(enclosure_now(state).enclosed);
}

// S-WORK-1
TEST(Design, APreviewGivesTheCostOrTheReason) {
  State state = drawing_board();
  state.terms.defence->budget = 700;
  state.battle.board.ground[{14, 20}] = Ground::water;
  const Preview ring = preview_of(base_rules(), state, wall_ring());
  EXPECT_EQ(ring.cost, 47 * 12);
  EXPECT_EQ(ring.blocked, (std::vector<Point>{{14, 20}}));
  EXPECT_EQ(ring.obstacle.value().id, "siege-bad-ground");
  give(state, wall_ring());
  EXPECT_EQ(cost_now(state, Side::defence), ring.cost);

  EXPECT_EQ(preview_of(base_rules(), state, one("gate", {20, 26})).cost, 100 - 2 * 12);
  const Preview dear = preview_of(base_rules(), state, one("tower", {10, 10}));
  EXPECT_EQ(dear.refusal.value().id, "siege-over-budget");
  EXPECT_EQ(dear.refusal.value().arguments.at(0).number, 47 * 12 + 150 - 700);

  give(state, Demolish{{0, 0}, {40, 40}});
  EXPECT_EQ(cost_now(state, Side::defence), 0);
}

// S-WORK-1, S-WORK-4
TEST(Design, HoldsWorksToTheirLimitsAndPlaces) {
  State state = drawing_board();
  for (int gates = 0; gates < 8; ++gates) give(state, one("gate", {8 + 2 * gates, 30}));
  EXPECT_EQ(refused(state, one("gate", {28, 30})), "siege-too-many-works");

  give(state, one("tower", {10, 10}));
  EXPECT_EQ(refused(state, one("tower", {12, 12})), "siege-towers-too-close");
  give(state, one("tower", {13, 10}));
  EXPECT_EQ(refused(state, one("wall", {10, 10})), "siege-place-is-taken");
  EXPECT_EQ(refused(state, one("wall", {20, 24})), "siege-in-the-yard");
  EXPECT_EQ(refused(state, one("tower", {32, 20})), "siege-outside-the-zone");
  EXPECT_EQ(refused(state, one("building", {28, 20})), "siege-work-not-offered");

  EXPECT_EQ(refused(state, one("oil_pot", {28, 20})), "siege-oil-needs-a-wall");
  give(state, one("wall", {28, 20}));
  give(state, one("oil_pot", {28, 20}));
  EXPECT_EQ(preview_of(base_rules(), state, one("palisade", {28, 20})).cost, 4 - 12 - 150);
}

// S-WORK-1
TEST(Design, PastALimitRefusesOnlyAnEditThatAddsToTheExcess) {
  State state = drawing_board();
  const Id<WorkKind> gate = base_rules().works.find("gate").value();
  for (int gates = 0; gates < 10; ++gates) {
    Board& board = state.battle.board;
    board.works[add_work(base_rules(), board, gate, {8 + 2 * gates, 30})].bought = true;
  }
  give(state, Rewind{});

  give(state, one("wall", {10, 10}));
  give(state, Paste{Side::defence, text_of(state, Side::defence)});
  EXPECT_EQ(refused(state, one("gate", {12, 12})), "siege-too-many-works");
}

// S-WORK-4
TEST(Design, NoTowerClosesTheLastWay) {
  State state = drawing_board();
  for (const Point at : Rect{0, 28, 41, 2}) {
    if (at.x != 20 && at.x != 21) state.battle.board.ground[at] = Ground::water;
  }
  EXPECT_EQ(refused(state, one("tower", {20, 28})), "siege-tower-seals-the-keep");
  give(state, one("gate", {20, 28}));
}

// S-PLAY-1
TEST(Design, EachSideKeepsToItsOwnGroundAndNobodyActsOnceItBegins) {
  State state = drawing_board();
  EXPECT_EQ(refused(state, block_of(Side::attack, "levy", {8, 8}, {9, 9})),
            "siege-outside-the-camp");
  EXPECT_EQ(refused(state, block_of(Side::defence, "levy", {0, 0}, {7, 7})),
            "siege-outside-the-zone");
  give(state, block_of(Side::attack, "levy", {7, 7}, {8, 8}));
  EXPECT_EQ(count_alive(state, Side::attack), 3);

  state.battle.board.camp = camp_on_side(state.board(), {1, 0});
  EXPECT_EQ(refused(state, block_of(Side::attack, "levy", {0, 0}, {1, 1})),
            "siege-outside-the-camp");

  give(state, RunCycles{1});
  EXPECT_EQ(refused(state, wall_ring()), "siege-has-begun");
  EXPECT_EQ(refused(state, SetRetreat{50}), "siege-has-begun");
  give(state, Rewind{});
  give(state, wall_ring());
  state.terms.defence.reset();
  EXPECT_EQ(refused(state, ClearSide{Side::defence}), "siege-not-your-side");
}

// S-PLAY-1
TEST(Design, TheBrushHiresWhileTheMeansLast) {
  State state = drawing_board();
  give(state, PlaceTroops{Side::attack, troop_kind("levy"), {3, 3}, {3, 3}, Shape::line, 2});
  EXPECT_EQ(count_alive(state, Side::attack), 21);
  give(state, block_of(Side::attack, "levy", {0, 0}, {40, 40}));
  EXPECT_EQ(count_alive(state, Side::attack), 500);
  give(state, block_of(Side::defence, "levy", {0, 0}, {40, 40}));
  EXPECT_EQ(count_alive(state, Side::defence), 400);

  give(state, ClearSide{Side::attack});
  state.terms.attack->budget = 5 * base_rules().troops[troop_kind("swordsman")].cost + 1;
  give(state, block_of(Side::attack, "swordsman", {0, 0}, {5, 5}));
  EXPECT_EQ(count_alive(state, Side::attack), 5);
  EXPECT_EQ(refused(state, block_of(Side::attack, "levy", {0, 6}, {5, 6})), "siege-over-budget");
}

// S-PLAY-1
TEST(Design, GivesOrdersToThoseInABlock) {
  State state = drawing_board();
  give(state, one("wall", {10, 20}));
  give(state, one("tower", {10, 10}));
  give(state, block_of(Side::attack, "levy", {0, 0}, {1, 0}));
  give(state, block_of(Side::attack, "catapult", {0, 1}, {0, 1}));
  give(state, SetDelay{{0, 0}, {0, 1}, troop_kind("levy"), 30});
  give(state, AimEngines{{0, 0}, {5, 5}, Point{11, 11}});
  EXPECT_EQ(refused(state, AimEngines{{0, 0}, {5, 5}, Point{12, 12}}), "siege-no-target");
  EXPECT_EQ(text_of(state, Side::attack),
            "formation\nlevy -19,-20\nlevy delay=30 -20,-20\ncatapult aim=-10,-10 -20,-19\n");

  give(state, Demolish{{10, 20}, {10, 20}});
  EXPECT_EQ(state.battle.attackers.posts.back().target, Id<Work>{0}) << "it follows its tower";
  give(state, Demolish{{10, 10}, {10, 10}});
  EXPECT_EQ(state.battle.attackers.posts.back().target, std::nullopt);
}

// S-PLAY-1
TEST(Design, OnACitysStreetsTheGarrisonIsFixedAndTheBuildingsStay) {
  Battle battle = drawing_board().battle;
  add_building(base_rules(), battle.board, {10, 10, 3, 3}, "building-granary");
  battle.defenders.companies.push_back({troop_kind("archer"), 4, 150});
  State state = begin(base_rules(), battle, {.defence = Means{.works = {work_kind("tower")}}});

  EXPECT_EQ(refused(state, Demolish{{0, 0}, {40, 40}}), "siege-nothing-there");
  EXPECT_EQ(refused(state, one("tower", {12, 12})), "siege-place-is-taken");
  give(state, block_of(Side::defence, "archer", {14, 14}, {16, 16}));
  EXPECT_EQ(count_alive(state, Side::defence), 4);
  EXPECT_EQ(cost_now(state, Side::defence), 0);
  give(state, RemoveTroops{Side::defence, {14, 14}, {14, 14}});
  EXPECT_EQ(snapshot_of(base_rules(), state).defenders.at(0).unposted, 1);
  post_garrison(base_rules(), state.battle, std::nullopt);
  EXPECT_EQ(state.battle.defenders.posts.size(), 4U);
}

/// Mostly sensible, and now and then wild.
class Scribbler {
 public:
  explicit Scribbler(Seed seed) : random_(seed) {}

  Command any_edit() {
    const Side side = random_.chance(1, 2) ? Side::attack : Side::defence;
    const Point from = point();
    const Point to = random_.chance(1, 2) ? from : point();
    const auto shape = static_cast<Shape>(random_.below(2));
    const int kind = number(base_rules().works.size());
    const int troop = number(base_rules().troops.size());
    const int small = number(3);
    switch (random_.below(12)) {
      case 0: return Demolish{from, to};
      case 1: return RemoveTroops{side, from, to};
      case 2: return SetDelay{from, to, {}, small};
      case 3: return SetSally{from, to, {}, small};
      case 4: return AimEngines{{0, 0}, {40, 40}, from};
      case 5: return AutoPlace{side, {{{troop}, small}}, from};
      case 6: return AdoptPlan{{{{troop}, small}}, {{small, from, kind, kind, Id<Work>{kind}}}};
      case 7: return PlaceTroops{side, {troop}, from, to, shape, small, small, small};
      default: return Build{{kind}, from, to, shape};
    }
  }

 private:
  int number(std::size_t limit) {
    constexpr int wild = std::numeric_limits<int>::max();
    if (random_.chance(1, 25)) return random_.pick(std::vector{-1, wild, -wild - 1});
    return random_.below(static_cast<int>(limit));
  }
  Point point() { return {number(41), number(41)}; }

  Random random_;
};

// S-PLAY-1
TEST(Design, AnyEditIsRefusedOrLeavesASoundCastleAtItsPreviewedCost) {
  int accepted = 0;
  for (Seed seed = 0; seed < 4; ++seed) {
    Scribbler scribbler(seed);
    State state = drawing_board();
    state.terms.defence->budget = 6000;
    const auto spent = [&] {
      return cost_now(state, Side::attack) + cost_now(state, Side::defence);
    };
    for (int step = 0; step < 150; ++step) {
      const Command command = scribbler.any_edit();
      const Preview preview = preview_of(base_rules(), state, command);
      ASSERT_EQ(preview.refusal.has_value(), !check(base_rules(), state, command));
      if (preview.refusal) continue;
      const int before = spent();
      give(state, command);
      ASSERT_EQ(spent() - before, preview.cost) << to_json(command);
      ASSERT_LE(cost_now(state, Side::defence), 6000);
      ++accepted;
    }
  }
  EXPECT_GT(accepted, 100);
}

}  // namespace
}  // namespace limes::siege
