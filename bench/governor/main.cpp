// Leaves a governor alone on one ground, under a campaign's rules with all buildings allowed, and
// prints the town's figures at each of some years as a line of JSON.
//
//   governed_town '{"seed": 1, "scenery": [...], "years": [25, 50], ...}'

#include <ctime>
#include <iostream>

#include "base/schema/json.hpp"
#include "city/city.hpp"
#include "support/disk.hpp"

namespace limes::city {
LIMES_FIELDS(Scenery, sea, soil, trees, rock, river)
LIMES_FIELDS(Landscape, seed, side, margin, climate, keep, scenery)
}  // namespace limes::city

namespace limes::bench {
namespace {

struct Trial {
  city::Landscape landscape;
  int cap = 0;
  int funds = 0;
  std::string good_housing;  ///< The least level that counts as such.
  std::vector<int> years;
};
LIMES_FIELDS(Trial, landscape, cap, funds, good_housing, years)

struct Figures {
  int year = 0;
  int population = 0;
  int well_housed = 0;
  int culture = 0;
  int treasury = 0;
  int times_rescued = 0;
  int microseconds = 0;  ///< Of CPU time, since the start.
};
LIMES_FIELDS(Figures, year, population, well_housed, culture, treasury, times_rescued, microseconds)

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

void run(const Trial& trial) {
  const city::Rules rules = campaign_rules();
  city::Scenario scenario = city::make_scenario(rules, trial.landscape);
  scenario.funds = 0;
  city::State town = must(city::start(rules, scenario));
  city::grant(town, trial.funds);
  city::set_charter(town, {.population_cap = trial.cap});
  city::apply(rules, town, city::AppointGovernor{rules.governing.focus});

  const std::clock_t start = std::clock();
  for (const int year : trial.years) {
    city::pass_time(rules, town, year * rules.time.ticks_per_year() - town.tick);
    const Figures figures{year,
                          city::population(town),
                          city::people_housed(town, rules.houses.find(trial.good_housing).value()),
                          town.ratings.culture,
                          town.finance.treasury() - town.finance.loan,
                          town.finance.times_rescued,
                          static_cast<int>((std::clock() - start) * 1'000'000 / CLOCKS_PER_SEC)};
    std::cout << to_json(figures) << '\n';
  }
}

}  // namespace
}  // namespace limes::bench

int main(int count, char** arguments) {
  using namespace limes;
  try {
    if (count != 2) throw std::runtime_error("usage: governed_town TRIAL_AS_JSON");
    bench::run(bench::must(from_json<bench::Trial>(arguments[1])));
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
