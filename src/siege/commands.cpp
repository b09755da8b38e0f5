#include "siege/commands.hpp"

#include "siege/cycle/cycle.hpp"

namespace limes::siege {
namespace {

Checked<> check_command(const State& state, const RunCycles& run) {
  if (state.ending) return refuse("siege-is-over");
  if (run.cycles < 1) return refuse("siege-needs-cycles");
  return {};
}

void apply_command(const Rules& rules, State& state, const RunCycles& run) {
  for (int done = 0; done < run.cycles && !state.ending; ++done) run_cycle(rules, state);
}

Checked<> check_command(const State& /*state*/, const Rewind& /*rewind*/) {
  return {};
}

void apply_command(const Rules& rules, State& state, const Rewind& /*rewind*/) {
  state = begin(rules, std::move(state.battle));
}

}  // namespace

Checked<> check(const Rules& /*rules*/, const State& state, const Command& command) {
  return std::visit([&](const auto& given) { return check_command(state, given); }, command);
}

void apply(const Rules& rules, State& state, const Command& command) {
  std::visit([&](const auto& given) { apply_command(rules, state, given); }, command);
}

}  // namespace limes::siege
