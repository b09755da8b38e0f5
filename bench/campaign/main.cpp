#include <CLI/CLI.hpp>
#include <iostream>

#include "match.hpp"

int main(int argc, char** argv) {
  limes::bench::Match match;
  std::string saved;
  int threads = 1;
  CLI::App app("Plays one campaign of AIs, and prints its figures as a line of JSON");
  app.add_option("--seed", match.seed);
  app.add_option("--size", match.size, "The side of the world");
  app.add_option("--turns", match.turns, "Stop after this many");
  app.add_option("--every", match.every, "Turns between censuses")->check(CLI::PositiveNumber);
  app.add_option("--keep", match.folder, "A folder for the game as it reaches 100 cities");
  app.add_option("--waits", saved, "Instead, time the loading, rounds and saving of this game");
  app.add_option("--threads", threads, "For --waits")->check(CLI::PositiveNumber);
  CLI11_PARSE(app, argc, argv);

  try {
    saved.empty() ? limes::bench::play(match) : limes::bench::time_waits(saved, threads);
  } catch (const std::runtime_error& error) {
    std::cerr << "seed " << match.seed << ": " << error.what() << '\n';
    return 1;
  }
}
