#include "figures.hpp"

namespace limes::siege::bench {

State scenario_named(const Rules& rules, const std::string& name) {
  const std::string path = "rules/scenarios/siege/" + name + ".toml";
  return or_throw(read_scenario(rules, {path, testing::read_file(path)}, 1));
}

std::vector<std::string> ten_scenarios() {
  std::vector<std::string> names;
  for (const std::string side : {"attack-", "defence-"}) {
    for (int number = 1; number <= 5; ++number) names.push_back(side + std::to_string(number));
  }
  return names;
}

bool obey(const Rules& rules, State& state, const Command& command) {
  if (!check(rules, state, command)) return false;
  apply(rules, state, command);
  return true;
}

Search searched(const Rules& rules, const State& state, const SearchOrder& order,
                const Parallel& parallel) {
  Checked<Search> search = Search::start(rules, state, order);
  if (!search) throw std::runtime_error(state.terms.scenario + ": " + search.error().id);
  while (!search->done()) search->step(rules, parallel);
  return std::move(*search);
}

}  // namespace limes::siege::bench
