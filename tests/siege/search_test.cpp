#include "boards.hpp"

namespace limes::siege {
namespace {

/// A stone ring under the towers' archers, but for its north side, which is an unwatched palisade.
State lopsided_castle() {
  State state = drawing_board();
  give(state, Paste{Side::defence, R"(castle
      wall -9,-9:-9,9 9,-9:9,9 -9,9:9,9 -9,8:9,8 palisade -8,-9:8,-9 tower -10,5 9,5 -1,10
      garrison archer -10,5:-9,6 9,5:10,6 -1,10:0,11 pikeman -1,3:1,3)"});
  return state;
}

SearchOrder order_for(Side side, int sieges) {
  return {side, {{troop_kind("swordsman"), 16}, {troop_kind("levy"), 8}}, sieges};
}

Search finished(const State& state, const SearchOrder& order,
                const Parallel& parallel = one_by_one) {
  Search search = must(Search::start(base_rules(), state, order));
  while (!search.done()) search.step(base_rules(), parallel);
  return search;
}

// S-PLAY-5
TEST(Search, SpendsItsBudgetInBatchesAndNeverGetsWorse) {
  const State state = lopsided_castle();
  Search search = must(Search::start(base_rules(), state, order_for(Side::defence, 40)));
  int merit = fight_trial(base_rules(), search.best_battle()).merit;
  for (const int fought : {16, 32, 40}) {
    ASSERT_FALSE(search.done());
    search.step(base_rules(), one_by_one);
    EXPECT_EQ(search.findings().fought, fought);
    EXPECT_GE(search.findings().best.value().merit, merit);
    merit = search.findings().best.value().merit;
  }
  EXPECT_TRUE(search.done());
  EXPECT_EQ(fight_trial(base_rules(), search.best_battle()).merit, merit) << "it can be watched";
}

// S-PLAY-5
TEST(Search, FindsTheSameInWhateverOrderItsSiegesAreFought) {
  const auto backward = [](std::size_t count, const std::function<void(std::size_t)>& job) {
    while (count > 0) job(--count);
  };
  const State state = lopsided_castle();
  EXPECT_EQ(to_json(finished(state, order_for(Side::attack, 32)).findings()),
            to_json(finished(state, order_for(Side::attack, 32), backward).findings()));
}

// S-PLAY-5
TEST(Search, ShowsTheDefenderHisWeakSide) {
  const Findings found = finished(lopsided_castle(), order_for(Side::defence, 32)).findings();
  EXPECT_EQ(found.likely_breach.value().y, 11);
  EXPECT_EQ(found.weakest_side.value().y, -1);
  EXPECT_EQ(std::ranges::max_element(found.heat, {}, &Heat::breaches)->at.y, 11);
}

// S-PLAY-5
TEST(Search, WithNoBudgetGivesTheRuleOfThumb) {
  State state = lopsided_castle();
  const Findings found = finished(state, order_for(Side::attack, 0)).findings();
  EXPECT_FALSE(found.best);
  give(state, AutoPlace{Side::attack, order_for(Side::attack, 0).army});
  const std::string by_thumb = text_of(state, Side::attack);
  give(state, ClearSide{Side::attack});
  give(state, found.plan);
  EXPECT_EQ(text_of(state, Side::attack), by_thumb);
}

// S-PLAY-5
TEST(Search, OnlyTheDefendersKnowsOfPits) {
  const State plain = lopsided_castle();
  State pitted = plain;
  give(pitted, Build{work_kind("pit"), {13, 13}, {27, 27}, Shape::ring});
  const auto findings = [](const State& state, Side side) {
    return to_json(finished(state, order_for(side, 8)).findings());
  };
  EXPECT_EQ(findings(pitted, Side::attack), findings(plain, Side::attack));
  EXPECT_NE(findings(pitted, Side::defence), findings(plain, Side::defence));
}

// S-PLAY-3, S-PLAY-5
TEST(Search, ItsPlanOnceAdoptedIsTheSiegeThatItFought) {
  State state = lopsided_castle();
  state.battle.attackers.companies = {{troop_kind("swordsman"), 6, 200}};
  const Findings found = finished(state, order_for(Side::attack, 24)).findings();
  give(state, found.plan);
  EXPECT_EQ(to_json(fight_trial(base_rules(), state.battle)), to_json(found.best.value()));
}

TEST(Search, RefusesWhatItCannotDo) {
  State state = lopsided_castle();
  const auto refusal = [&](const SearchOrder& order) {
    const Checked<Search> search = Search::start(base_rules(), state, order);
    return search ? "" : search.error().id;
  };
  EXPECT_EQ(refusal({}), "siege-no-army");
  EXPECT_EQ(refusal(order_for(Side::attack, -1)), "siege-out-of-range");
  EXPECT_EQ(refusal({Side::defence, {{{99}, 1}}}), "siege-no-such-kind");
  EXPECT_EQ(refusal({Side::defence, {{{0}, most_troops + 1}}}), "siege-army-is-full");
  state.terms.attack->budget = 100;
  EXPECT_EQ(refusal(order_for(Side::attack, 1)), "siege-over-budget");
  EXPECT_EQ(refusal(order_for(Side::defence, 1)), "");
  state.terms.defence.reset();
  EXPECT_EQ(refusal(order_for(Side::defence, 1)), "siege-not-your-side");
}

// S-PLAY-2
TEST(Search, AKeepOnAnIslandIsHeldAtOnce) {
  Board board = drawing_board().board();
  for (const Point at : board.ground.bounds()) {
    if (steps_between(at, board.anchor()) == 6) board.ground[at] = Ground::water;
  }
  const Battle battle = plan_battle(base_rules(), board, {{troop_kind("levy"), 9}}, {0, 1}, {}, 1);
  State state = begin(base_rules(), battle, {.defence = Means{}});
  EXPECT_EQ(finished(state, {.side = Side::defence, .sieges = 20}).findings().taken, 0);
  run(state);
  EXPECT_EQ(state.ending, Ending::no_way);
  EXPECT_EQ(count_alive(state, Side::attack), 9);
}

}  // namespace
}  // namespace limes::siege
