#include <iostream>
#include <map>

#include "figures.hpp"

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
    const auto rules = limes::siege::read_rules(limes::testing::files_in("rules/siege", ".toml"));
    if (figures.at(argv[1])(or_throw(rules))) return 0;
    std::cerr << "a target is missed\n";
  } catch (const std::runtime_error& error) {
    std::cerr << error.what() << '\n';
  }
  return 1;
}
