#include "siege/state/state.hpp"

#include "siege/field/weights.hpp"

namespace limes::siege {
namespace {

void recall_post(const State& state, Troop& troop) {
  const bool attacker = state.troops.id_of(troop).index() < state.battle.attackers.posts.size();
  const Army& army = attacker ? state.battle.attackers : state.battle.defenders;
  const Post& post = state.post_of(troop);
  troop.side = attacker ? Side::attack : Side::defence;
  troop.kind = army.companies[post.company].troop;
  troop.percent = army.companies[post.company].percent;
}

void lay_out_works(const Rules& rules, State& state) {
  const Board& board = state.board();
  state.contents = Grid<Contents>(board.ground.width, board.ground.height);
  state.work_weights = Grid<Weight>(board.ground.width, board.ground.height);
  for (const Work& work : board.works) {
    const bool rampart = rules.works[work.kind].form != WorkForm::building;
    for (const Point at : work.footprint) {
      state.contents[at] = {.work = board.works.id_of(work), .rampart = rampart};
    }
  }
  // Before the rubble is cleared, since those who fell with a work were posted on it.
  for (Troop& troop : state.troops) {
    troop.aloft = state.contents[state.post_of(troop).at].work.has_value();
  }
  for (const Point at : board.ground.bounds()) {
    std::optional<Id<Work>>& work = state.contents[at].work;
    if (work && state.points[*work] == 0) work.reset();
    state.work_weights[at] = work_weight(rules, state, at);
  }
}

}  // namespace

const Post& State::post_of(const Troop& troop) const {
  const std::size_t index = troops.id_of(troop).index();
  const std::size_t attackers = battle.attackers.posts.size();
  return index < attackers ? battle.attackers.posts[index]
                           : battle.defenders.posts[index - attackers];
}

State begin(const Rules& rules, Battle battle) {
  State state;
  state.random = Random(battle.seed);
  state.battle = std::move(battle);
  for (const Work& work : state.board().works) {
    state.points.push_back(work.strength * rules.field.blow);
  }
  for (const Post& post : state.battle.attackers.posts) {
    state.troops.add({.at = post.at, .ready = 1 + post.delay, .aim = state.board().anchor()});
    // An attack cannot stall before all have set out.
    state.last_progress = std::max(state.last_progress, post.delay);
  }
  for (const Post& post : state.battle.defenders.posts) {
    state.troops.add({.at = post.at, .ready = 1, .aim = post.at});
  }
  rebuild_caches(rules, state);
  for (Troop& troop : state.troops) troop.health = full_health(rules, troop);
  return state;
}

void rebuild_caches(const Rules& rules, State& state) {
  lay_out_works(rules, state);
  for (Troop& troop : state.troops) {
    recall_post(state, troop);
    if (!troop.fell) state.contents[troop.at].troop = state.troops.id_of(troop);
  }
}

std::optional<Outcome> outcome_of(const State& state) {
  if (!state.ending) return std::nullopt;
  return state.ending == Ending::keep_entered ? Outcome::taken : Outcome::held;
}

int count_alive(const State& state, Side side) {
  const auto counts = [side](const Troop& troop) { return troop.side == side && troop.alive(); };
  return static_cast<int>(std::count_if(state.troops.begin(), state.troops.end(), counts));
}

int full_health(const Rules& rules, const Troop& troop) {
  return std::max(1, divide_nearest(rules.troops[troop.kind].health * troop.percent, 100));
}

}  // namespace limes::siege
