#include <CLI/CLI.hpp>
#include <iostream>

#include "match.hpp"

int main(int argc, char** argv) {
  limes::bench::Match match;
  CLI::App app("Plays one empire game of AIs, and prints its figures as a line of JSON");
  app.add_option("--rules", match.rules_folder, "The folder of the empire's rules");
  app.add_option("--seed", match.seed);
  app.add_option("--size", match.size, "The side of the world");
  app.add_option("--land", match.land, "continents, pangaea or archipelago");
  app.add_option("--turns", match.turns, "Stop after this many");
  app.add_option("--levels", match.levels, "Difficulty levels, dealt to the seats in rotation");
  app.add_option("--uncultured", match.uncultured, "Seats whose culture goals are off");
  app.add_option("--every", match.every, "Also report at this interval of turns")
      ->check(CLI::PositiveNumber);
  app.add_flag("--checked", match.checked, "Test every invariant after each round");
  CLI11_PARSE(app, argc, argv);

  try {
    limes::bench::play(match);
  } catch (const std::runtime_error& error) {
    std::cerr << "seed " << match.seed << ": " << error.what() << '\n';
    return 1;
  }
}
