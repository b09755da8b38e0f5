#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>

#include "figures.hpp"

namespace limes::siege::bench {

SourceFile read_source(const std::string& path) {
  const std::ifstream file(path);
  if (!file) throw std::runtime_error(path + " cannot be read");
  std::ostringstream text;
  text << file.rdbuf();
  return {path, text.str()};
}

State scenario_named(const Rules& rules, const std::string& name) {
  return or_throw(read_scenario(rules, read_source("rules/scenarios/siege/" + name + ".toml"), 1));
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

namespace {

Rules shipped_rules() {
  std::vector<SourceFile> files;
  for (const auto& entry : std::filesystem::directory_iterator("rules/siege")) {
    files.push_back(read_source(entry.path().string()));
  }
  std::ranges::sort(files, {}, &SourceFile::name);
  return or_throw(read_rules(files));
}

}  // namespace
}  // namespace limes::siege::bench

int main(int argc, char** argv) {
  using namespace limes::siege::bench;
  const std::map<std::string, decltype(&measure_field)> figures{{"field", measure_field},
                                                                {"threads", measure_threads},
                                                                {"planner", measure_planner},
                                                                {"balance", measure_balance}};
  if (argc != 2 || !figures.contains(argv[1])) {
    std::cerr << "usage: siege_figures field|threads|planner|balance\n";
    return 2;
  }
  try {
    if (figures.at(argv[1])(shipped_rules())) return 0;
    std::cerr << "a target is missed\n";
  } catch (const std::runtime_error& error) {
    std::cerr << error.what() << '\n';
  }
  return 1;
}
