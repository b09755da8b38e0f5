#include "siege/state/state.hpp"

#include <functional>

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
    const WorkKind& kind = rules.works[work.kind];
    if (kind.is_trap()) continue;
    for (const Point at : work.footprint) {
      state.contents[at] = {.work = board.works.id_of(work),
                            .rampart = kind.is_rampart(),
                            .screen = kind.form != WorkForm::moat};
    }
  }
  for (const Point at : board.keep) state.contents[at].screen = true;
  // Before the rubble is cleared, since those who fell with a work were posted on it.
  for (Troop& troop : state.troops) {
    troop.aloft = state.contents[state.post_of(troop).at].work.has_value();
  }
  for (const Point at : board.ground.bounds()) {
    Contents& cell = state.contents[at];
    if (cell.work && state.points[*cell.work] == 0) cell = {.rampart = cell.rampart};
    state.work_weights[at] = work_weight(rules, state, at);
  }
}

template <class Predicate>
std::vector<Id<Work>> works_where(const Rules& rules, const Board& board, Predicate is_wanted) {
  std::vector<Id<Work>> found;
  for (const Work& work : board.works) {
    if (is_wanted(rules.works[work.kind])) found.push_back(board.works.id_of(work));
  }
  return found;
}

void list_works(const Rules& rules, State& state) {
  const auto of_form = [](WorkForm form) {
    return [form](const WorkKind& kind) { return kind.form == form; };
  };
  state.gates = works_where(rules, state.board(), of_form(WorkForm::gate));
  state.ballistae = works_where(rules, state.board(), of_form(WorkForm::ballista));
  state.traps = works_where(rules, state.board(), std::mem_fn(&WorkKind::is_trap));
}

Rect sally_ground_of(const Battle& battle) {
  Rect ground;
  for (const Post& post : battle.defenders.posts) {
    if (post.sally > 0) ground = covering(ground, Rect::cell(post.at).grown_by(post.sally));
  }
  return ground.clipped_to(battle.board.ground.bounds());
}

}  // namespace

const Post& State::post_of(const Troop& troop) const {
  const std::size_t index = troops.id_of(troop).index();
  const std::size_t attackers = battle.attackers.posts.size();
  return index < attackers ? battle.attackers.posts[index]
                           : battle.defenders.posts[index - attackers];
}

State begin(const Rules& rules, Battle battle, Terms terms) {
  State state;
  state.terms = std::move(terms);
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
  list_works(rules, state);
  state.sally_ground = sally_ground_of(state.battle);
  for (Troop& troop : state.troops) {
    recall_post(state, troop);
    if (!troop.fell) state.contents[troop.at].troop = state.troops.id_of(troop);
  }
}

const WorkKind& kind_of(const Rules& rules, const State& state, Id<Work> work) {
  return rules.works[state.board().works[work].kind];
}

std::vector<Ruin> breaches_of(const Rules& rules, const State& state) {
  std::vector<Ruin> breaches;
  for (const Ruin& ruin : state.ruins) {
    if (kind_of(rules, state, ruin.work).is_rampart()) breaches.push_back(ruin);
  }
  return breaches;
}

std::optional<Ruin> first_breach(const Rules& rules, const State& state) {
  const std::vector<Ruin> breaches = breaches_of(rules, state);
  return breaches.empty() ? std::nullopt : std::optional(breaches.front());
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
