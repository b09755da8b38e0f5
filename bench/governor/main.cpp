#include <CLI/CLI.hpp>
#include <iostream>

#include "history.hpp"

int main(int argc, char** argv) {
  limes::bench::Tenure tenure;
  CLI::App app("Leaves a governor alone on one ground, and prints the town's figures as JSON");
  app.add_option("--seed", tenure.seed);
  app.add_option("years", tenure.years, "When to take them")->required();
  app.add_option("-o", tenure.file, "Save the town at the end");
  CLI11_PARSE(app, argc, argv);

  try {
    limes::bench::govern(tenure);
  } catch (const std::runtime_error& error) {
    std::cerr << "seed " << tenure.seed << ": " << error.what() << '\n';
    return 1;
  }
}
