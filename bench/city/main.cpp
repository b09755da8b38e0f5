// Imports a Caesar III save, leaves it alone for so many years, and prints its figures as JSON.
//
//   city_years FILE YEARS [COPIES]

#include <malloc.h>

#include <ctime>
#include <iostream>

#include "../or_throw.hpp"
#include "base/schema/json.hpp"
#include "city/city.hpp"
#include "city/war/attacks.hpp"
#include "copies.hpp"
#include "import/caesar3/caesar3.hpp"
#include "support/disk.hpp"

namespace limes::bench {
namespace {

struct Figures {
  int buildings = 0;
  int population = 0;
  int treasury = 0;
  std::vector<int> house_levels;
  int attacks = 0;
  int microseconds = 0;  ///< Of CPU time.
  int bytes_held = 0;    ///< By the state and its caches, at the end.
};
LIMES_FIELDS(Figures, buildings, population, treasury, house_levels, attacks, microseconds,
             bytes_held)

std::size_t heap_in_use() {
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

/// Callgrind counts what runs inside this function, by its name. A siege is no part of the city's
/// own work, so an attack is taken as beaten off, and counted.
[[gnu::noinline]] int play_years(const city::Rules& rules, city::State& town, int years) {
  const int end = town.tick + years * rules.time.ticks_per_year();
  int attacks = 0;
  while (town.tick < end) {
    city::pass_time(rules, town, end - town.tick);
    for (; city::pending_attack(town); ++attacks) city::end_attack(rules, town, {.repelled = true});
  }
  return attacks;
}

Figures measure(const std::string& file, int years, int copies) {
  const city::Rules rules = or_throw(city::read_rules(testing::caesar3_layers()));
  city::State town =
      or_throw(import::caesar3::import_town(rules, {file, testing::read_file(file)}, {})).state;
  if (copies > 0) town = copies_of(rules, town, copies);

  Figures figures{.buildings = count_of(town.buildings)};
  const std::clock_t start = std::clock();
  figures.attacks = play_years(rules, town, years);
  figures.microseconds = static_cast<int>((std::clock() - start) * 1'000'000 / CLOCKS_PER_SEC);

  figures.population = city::population(town);
  figures.treasury = town.finance.treasury();
  figures.house_levels = city::inhabited_houses_by_level(rules, town);
  const std::size_t with_town = heap_in_use();
  { const city::State freed = std::move(town); }
  figures.bytes_held = static_cast<int>(sizeof(city::State) + with_town - heap_in_use());
  return figures;
}

}  // namespace
}  // namespace limes::bench

int main(int count, char** words) {
  const std::vector<std::string> arguments(words + 1, words + count);
  try {
    if (arguments.size() < 2) throw std::runtime_error("usage: city_years FILE YEARS [COPIES]");
    const int copies = arguments.size() > 2 ? std::stoi(arguments[2]) : 0;
    std::cout << limes::to_json(
                     limes::bench::measure(arguments[0], std::stoi(arguments[1]), copies))
              << '\n';
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
