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

/// The defender's wins of S-PLAY-2.
std::optional<Ending> failure_of_attack(const Rules& rules, const State& state) {
  if (count_alive(state, Side::attack) == 0) return Ending::attackers_dead;
  if (state.cycle - state.last_progress >= rules.play.stall_cycles) return Ending::stalled;
  if (state.cycle >= rules.play.most_cycles) return Ending::out_of_time;
  return std::nullopt;
}

}  // namespace

void run_cycle(const Rules& rules, State& state) {
  if (state.ending) return;
  ++state.cycle;
  for (Troop& troop : state.troops) troop.deed = Deed::waited;
  const Ranks attackers(state, Side::attack);

  update_field(rules, state, state.field);
  defenders_act(rules, state, attackers);
  attackers_act(rules, state, attackers);
  remove_the_dead(state);
  if (!state.ending) state.ending = failure_of_attack(rules, state);
}

void run_to_end(const Rules& rules, State& state) {
  while (!state.ending) run_cycle(rules, state);
}

}  // namespace limes::siege
