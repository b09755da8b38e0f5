#include <queue>

#include "boards.hpp"
#include "siege/field/sheet.hpp"
#include "siege/field/weights.hpp"

namespace limes::siege {
namespace {

using Totals = Grid<std::optional<std::int64_t>>;

/// The textbook search, with a binary heap and totals too wide to saturate.
Totals plain_dijkstra(const Grid<Weight>& weights, Point anchor) {
  Totals totals(weights.width, weights.height);
  using Entry = std::pair<std::int64_t, std::size_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  queue.emplace(0, weights.index_of(anchor));
  while (!queue.empty()) {
    const auto [total, index] = queue.top();
    queue.pop();
    const Point at = weights.point_at(index);
    if (totals[at]) continue;
    totals[at] = total;
    for (const Point step : eight_steps) {
      const Point next = at + step;
      if (!weights.contains(next) || weights[next] == closed) continue;
      queue.emplace(total + weights[next], weights.index_of(next));
    }
  }
  return totals;
}

/// From open ground to a maze, with weights from a troop's up to ones that saturate.
Grid<Weight> random_weights(Random& random) {
  const int width = random.between(1, 40);
  Grid<Weight> weights(width, random.between(1, 40), 1);
  const int closed_percent = random.below(60);
  const int heavy_percent = random.below(100);
  const int heaviest = random.pick(std::vector{2, 61, 100'000, 1'000'000'000});
  for (Weight& weight : weights.cells) {
    if (random.chance(heavy_percent, 100)) weight = random.between(2, heaviest);
    if (random.chance(closed_percent, 100)) weight = closed;
  }
  return weights;
}

/// A winding corridor, whose every turn costs the sweeps half a round, with a few short cuts.
Grid<Weight> winding_maze(Random& random) {
  const int width = random.between(8, longest_side);
  Grid<Weight> weights(width, random.between(3, 24), 1);
  const Weight wall = random.pick(std::vector<Weight>{61, closed});
  const int spacing = random.between(2, 12);
  for (const Point at : weights.bounds()) {
    const int opening = at.x / spacing % 2 == 0 ? 0 : weights.height - 1;
    if (at.x % spacing == 1 && at.y != opening && !random.chance(1, 200)) weights[at] = wall;
  }
  return weights;
}

/// Large enough for the sweeps to settle windows first.
Grid<Weight> crowded_plain(Random& random) {
  const int width = random.between(60, 120);
  Grid<Weight> weights(width, random.between(60, 120), 1);
  for (Weight& weight : weights.cells) {
    if (random.chance(1, 6)) weight = random.pick(std::vector<Weight>{2, 61, 100'000, closed});
  }
  return weights;
}

/// Gives how many of the boards the fastest method solved without the queue.
int expect_plain_totals(Grid<Weight> (*make)(Random&), int boards) {
  Field field;
  int swept = 0;
  for (Seed seed = 0; seed < boards; ++seed) {
    Random random(seed);
    Grid<Weight> weights = make(random);
    const Point anchor = weights.point_at(random.below(count_of(weights.cells)));
    weights[anchor] = 0;
    Totals expected = plain_dijkstra(weights, anchor);

    for (const Method method : {Method::fastest, Method::queue}) {
      field.restart(weights);
      field.add_anchor(anchor);
      if (field.solve(method) == Method::fastest) ++swept;
      for (const Point at : weights.bounds()) {
        if (expected[at] > greatest_total) expected[at] = greatest_total;
        if (field.total(at) == expected[at]) continue;
        ADD_FAILURE() << "seed " << seed << " at " << at;
        return swept;
      }
    }
  }
  return swept;
}

// S-FIELD-2
TEST(Field, EqualsAPlainDijkstraWithVectorsAndWithout) {
  const int small = expect_plain_totals(random_weights, 200);
  const int mazes = expect_plain_totals(winding_maze, 40);
  const int plains = expect_plain_totals(crowded_plain, 12);
  if (!has_vectors()) return;
  EXPECT_GT(small, 100);
  EXPECT_EQ(plains, 12);
  EXPECT_GT(mazes, 0);
  EXPECT_LT(mazes, 40) << "the sweeps must have given some up to the queue";
}

// S-FIELD-2
TEST(Field, SaturatesAndNeverWraps) {
  Field field;
  field.restart(Grid<Weight>(7, 1, 1'000'000'000));
  field.add_anchor({0, 0});
  field.solve();
  EXPECT_EQ(field.total({4, 0}), 4'000'000'000U);
  EXPECT_EQ(field.total({5, 0}), greatest_total);
  EXPECT_EQ(field.total({6, 0}), greatest_total);
}

// S-FIELD-1
TEST(Field, WeighsEachThingOnACell) {
  Battle battle = open_ground(16, 2, {0, 0});
  build(battle.board, "wall", {2, 0});
  build(battle.board, "tower", {4, 0});
  add_building(base_rules(), battle.board, {6, 0, 2, 2}, "building-market");
  battle.board.ground[{9, 0}] = Ground::water;
  post(battle.defenders, "archer", {2, 0});
  post(battle.defenders, "swordsman", {10, 0}, 105);
  post(battle.attackers, "swordsman", {11, 0});
  State state = begin(base_rules(), battle);
  update_field(base_rules(), state, state.field);

  const auto weight = [&](int x) { return state.field.weight({x, 0}); };
  EXPECT_EQ(weight(0), 0U);
  EXPECT_EQ(weight(1), 1U);
  EXPECT_EQ(weight(2), 61U) << "the archer on the wall adds nothing";
  EXPECT_EQ(weight(7), 21U);
  EXPECT_EQ(weight(9), closed);
  EXPECT_EQ(weight(10), 8U) << "63 points are 7 blows";
  EXPECT_EQ(weight(11), 2U);
  // S-FIELD-3
  for (const Point at : Rect{4, 0, 2, 2}) EXPECT_EQ(state.field.weight(at), 100'000U);
}

// S-FIELD-3
TEST(Field, RulesAreRefusedWhenATowerOutweighsTooLittle) {
  const auto error_with = [](const std::string& mod) {
    return error_of(read_rules(testing::rules_and_mod("siege", mod)));
  };
  EXPECT_EQ(error_with("[field]\ntower_weight = 202"), "no error");
  EXPECT_EQ(error_with("[field]\ntower_weight = 201"),
            "mod.toml:2: field.tower_weight must exceed the weight of anything breakable, and gate "
            "weighs 201");
  EXPECT_TRUE(error_with("[works.wall]\nstrength = 99_999").ends_with("wall weighs 100000"));
  EXPECT_EQ(error_with("[works.tower]\nstrength = 200_000"), "no error");
}

// S-FIELD-4
TEST(Field, EntersTheKeepOnlyByItsSouthDoor) {
  Battle battle = open_ground(9, 9, {});
  battle.board.keep = {2, 2, 5, 5};
  const State state = begin(base_rules(), battle);
  for (const Point at : battle.board.keep) {
    const bool core = at.x == 4 && at.y >= 4;
    EXPECT_EQ(total_at(state, at), core ? std::optional<Weight>(at.y - 4) : std::nullopt) << at;
  }
  EXPECT_EQ(total_at(state, {4, 7}), 3U);
  EXPECT_EQ(total_at(state, {4, 1}), 12U);
}

// S-FIELD-5
TEST(Field, FollowsEveryBlowAndEveryMove) {
  Battle battle = open_ground(5, 1, {0, 0});
  build(battle.board, "palisade", {2, 0});
  post(battle.attackers, "swordsman", {3, 0});
  State state = begin(base_rules(), battle);
  EXPECT_EQ(total_at(state, {2, 0}), 22U);
  run(state);
  EXPECT_EQ(total_at(state, {2, 0}), 21U);
  run(state, 19);
  EXPECT_EQ(total_at(state, {2, 0}), 2U) << "S-WORK-1: rubble is empty ground";
  run(state);
  EXPECT_EQ(total_at(state, {2, 0}), 3U);
}

}  // namespace
}  // namespace limes::siege
