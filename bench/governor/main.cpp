// Leaves a governor alone on one ground, under a campaign's rules with all buildings allowed and a
// cap of 4,000, and prints the town's figures at each of some years as JSON.
//
//   governed_town --seed N YEAR...

#include <ctime>
#include <iostream>

#include "base/schema/json.hpp"
#include "city/city.hpp"
#include "grounds.hpp"
#include "support/disk.hpp"

namespace limes::bench {
namespace {

// A campaign's cap and grants for a city of size 10.
constexpr int cap = 4000;
constexpr int funds = 12'000;

constexpr city::LevelId level_seven{6};

struct Figures {
  int year = 0;
  int population = 0;
  int at_level_seven = 0;
  int culture = 0;
  int treasury = 0;
  int times_rescued = 0;
  int microseconds = 0;  ///< Of CPU time, since the start.
};
LIMES_FIELDS(Figures, year, population, at_level_seven, culture, treasury, times_rescued,
             microseconds)

struct History {
  std::vector<Figures> years;
};
LIMES_FIELDS(History, years)

template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().text);
  return std::move(*result);
}

city::Rules campaign_rules() {
  std::vector<SourceFile> layers = testing::files_in("rules/city", ".toml");
  const std::string overlay = "rules/overlays/campaign/city.toml";
  layers.push_back({overlay, testing::read_file(overlay)});
  return must(city::read_rules(layers));
}

History history_of(Seed seed, const std::vector<int>& years) {
  const city::Rules rules = campaign_rules();
  city::Scenario scenario = city::make_scenario(rules, campaign_landscape(seed));
  scenario.funds = 0;
  city::State town = must(city::start(rules, scenario));
  city::grant(town, funds);
  city::set_charter(town, {.population_cap = cap});
  city::apply(rules, town, city::AppointGovernor{rules.governing.focus});

  History history;
  const std::clock_t start = std::clock();
  for (const int year : years) {
    city::pass_time(rules, town, year * rules.time.ticks_per_year() - town.tick);
    const Figures figures{year,
                          city::population(town),
                          city::people_housed(town, level_seven),
                          town.ratings.culture,
                          town.finance.treasury() - town.finance.loan,
                          town.finance.times_rescued,
                          static_cast<int>((std::clock() - start) * 1'000'000 / CLOCKS_PER_SEC)};
    history.years.push_back(figures);
  }
  return history;
}

}  // namespace
}  // namespace limes::bench

int main(int count, char** arguments) {
  using namespace limes;
  try {
    if (count < 4 || std::string_view(arguments[1]) != "--seed")
      throw std::runtime_error("usage: governed_town --seed N YEAR...");
    std::vector<int> years;
    for (int word = 3; word < count; ++word) years.push_back(std::stoi(arguments[word]));
    std::cout << to_json(bench::history_of(std::stoi(arguments[2]), years)) << '\n';
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
