#pragma once

#include "base/schema/json.hpp"
#include "siege/siege.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"

namespace limes::siege {

using limes::testing::error_of;
using limes::testing::files_in;
using limes::testing::must;
using limes::testing::refusal_of;

inline const Rules& base_rules() {
  static const Rules rules = must(read_rules(files_in("rules/siege", ".toml")));
  return rules;
}

inline Id<TroopKind> troop_kind(std::string_view key) {
  return base_rules().troops.find(key).value();
}

inline Id<WorkKind> work_kind(std::string_view key) {
  return base_rules().works.find(key).value();
}

inline Id<Work> build(Board& board, std::string_view key, Point corner) {
  return add_work(base_rules(), board, work_kind(key), corner);
}

/// Open ground, with a keep of one cell.
inline Battle open_ground(int width, int height, Point anchor) {
  return {.board = {.ground = Grid<Ground>(width, height), .keep = Rect::cell(anchor)}};
}

/// Adds a company of one.
inline Post& post(Army& army, std::string_view key, Point at, int percent = 100) {
  army.companies.push_back({troop_kind(key), 1, percent});
  army.posts.push_back({.company = count_of(army.companies) - 1, .at = at});
  return army.posts.back();
}

/// A campaign city's ground: a plain stone circuit, 28 cells across, around the keep.
inline Board walled_town() {
  Board board{.ground = Grid<Ground>(96, 96), .keep = {46, 46, 5, 5}};
  const Rect circuit{34, 34, 28, 28};
  for (const Point at : circuit) {
    if (!circuit.grown_by(-1).contains(at)) build(board, "wall", at);
  }
  return board;
}

inline std::string faults_of(const State& state) {
  Faults faults;
  check_invariants(base_rules(), state, faults);
  return faults.empty() ? "" : faults.all().front().text;
}

/// Runs some cycles, and holds the state to its invariants after each.
inline void run(State& state, int cycles = 1) {
  for (int done = 0; done < cycles && !state.ending; ++done) {
    run_cycle(base_rules(), state);
    ASSERT_EQ(faults_of(state), "") << "in cycle " << state.cycle;
  }
}

/// Open ground of 41×41 with the anchor at 20,20, and both sides the player's.
inline State drawing_board() {
  const Board board{
      .ground = Grid<Ground>(41, 41), .keep = {18, 18, 5, 5}, .zone = {{8, 8, 25, 25}}};
  return begin(base_rules(), {.board = board},
               {.attack = full_means(base_rules(), Side::attack),
                .defence = full_means(base_rules(), Side::defence)});
}

inline State shipped_scenario(const std::string& name, Seed seed = 1) {
  const std::string path = "rules/scenarios/siege/" + name + ".toml";
  return must(read_scenario(base_rules(), {path, testing::read_file(path)}, seed));
}

/// Posts both armies by rule of thumb.
inline Battle plan_battle(const Rules& rules, Board board, std::vector<Company> attackers,
                          Point from, std::vector<Company> defenders, Seed seed) {
  Battle battle{std::move(board), {std::move(attackers)}, {std::move(defenders)}, seed};
  post_garrison(rules, battle, from);
  post_attackers(rules, battle, from);
  return battle;
}

inline std::string refused(const State& state, const Command& command) {
  return refusal_of(check(base_rules(), state, command));
}

/// Gives a command that must be accepted, and must leave the state sound.
inline void give(State& state, const Command& command) {
  const Checked<> checked = check(base_rules(), state, command);
  ASSERT_TRUE(checked) << checked.error().id << ": " << to_json(command);
  apply(base_rules(), state, command);
  ASSERT_EQ(faults_of(state), "") << to_json(command);
}

inline std::string text_of(const State& state, Side side) {
  return std::get<TextAnswer>(must(answer(base_rules(), state, TextQuery{side}))).text;
}

inline const Troop& troop_number(const State& state, int number) {
  return state.troops[Id<Troop>{number}];
}

inline std::optional<Weight> total_at(const State& state, Point at) {
  return std::get<WayAnswer>(must(answer(base_rules(), state, WayQuery{at}))).total;
}

}  // namespace limes::siege
