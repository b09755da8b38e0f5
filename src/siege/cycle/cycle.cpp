#include "siege/cycle/cycle.hpp"

#include "siege/cycle/sides.hpp"
#include "siege/field/weights.hpp"

namespace limes::siege {
namespace {

void remove_the_dead(State& state) {
  for (Troop& troop : state.troops) {
    if (troop.alive() || troop.fell) continue;
    troop.fell = state.cycle;
    state.contents[troop.at].troop.reset();
  }
}

void forget_last_cycle(State& state) {
  for (Troop& troop : state.troops) troop.deed = Deed::waited;
  const auto is_old = [&](const Event& event) {
    return event.cycle <= state.cycle - recent_cycles;
  };
  state.events.erase(state.events.begin(), std::ranges::partition_point(state.events, is_old));
}

/// The ground never changes, so he who has no way now never will.
bool is_cut_off(const State& state) {
  return std::ranges::none_of(state.troops, [&](const Troop& troop) {
    return troop.side == Side::attack && troop.alive() && state.field.total(troop.at);
  });
}

/// The defender's wins of S-PLAY-2.
std::optional<Ending> failure_of_attack(const Rules& rules, const State& state) {
  const int posted = count_of(state.battle.attackers.posts);
  const int fallen = posted - count_alive(state, Side::attack);
  if (fallen == posted) return Ending::attackers_dead;
  if (state.battle.retreat && 100 * fallen >= *state.battle.retreat * posted) {
    return Ending::retreated;
  }
  if (is_cut_off(state)) return Ending::no_way;
  if (state.cycle - state.last_progress >= rules.play.stall_cycles) return Ending::stalled;
  if (state.cycle >= rules.play.most_cycles) return Ending::out_of_time;
  return std::nullopt;
}

}  // namespace

void run_cycle(const Rules& rules, State& state) {
  if (state.ending) return;
  ++state.cycle;
  forget_last_cycle(state);
  const Ranks attackers(state, Side::attack);

  update_field(rules, state, state.field);
  defenders_act(rules, state, attackers);
  ballistae_shoot(rules, state, attackers);
  attackers_act(rules, state, attackers);
  if (!state.ending) spring_traps(rules, state);
  remove_the_dead(state);
  if (!state.ending) state.ending = failure_of_attack(rules, state);
}

void run_to_end(const Rules& rules, State& state) {
  while (!state.ending) run_cycle(rules, state);
}

}  // namespace limes::siege
