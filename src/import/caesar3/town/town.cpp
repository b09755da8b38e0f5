#include "base/schema/paths.hpp"
#include "city/city.hpp"
#include "city/government/ratings.hpp"
#include "city/layout/water.hpp"
#include "city/work/fishing.hpp"
#include "import/caesar3/caesar3.hpp"
#include "import/caesar3/names.hpp"
#include "import/caesar3/town/government.hpp"
#include "import/caesar3/town/ground.hpp"
#include "import/caesar3/town/scenario.hpp"
#include "import/caesar3/town/streets.hpp"

namespace limes::import::caesar3 {
namespace {

/// Works out what a running town has and the file does not give. The walkers are lost, and houses
/// were counting on them, so those keep their level for as long as one visit lasts.
void bring_to_life(const city::Rules& rules, city::State& state) {
  state.script.grace_until = city::today(rules, state) + rules.housing.service_days;
  city::run_fountains(rules, state);
  city::rate_culture(rules, state);
  for (const city::BuildingId wharf : state.caches.by_type[*type_named(rules, type::wharf)]) {
    city::give_boat(rules, state, state.buildings[wharf]);
  }
}

/// Each value was in range by itself. Together they may still make a town that cannot be.
Result<> check_town(const city::Rules& rules, const city::State& state) {
  Faults faults;
  city::check_invariants(rules, state, faults);
  return verdict_on(state, faults).map_error([](const Error& fault) {
    return Error{"it is corrupt: " + fault.text};
  });
}

void report_play(const Affairs& affairs, Report& report) {
  report.count("import-left-out-attackers", affairs.walkers.attackers);
  report.count("import-left-out-walkers", affairs.walkers.townsfolk);
  report.note("import-left-out-accounts-and-messages");
}

}  // namespace

Result<Town> import_town(const city::Rules& rules, const SourceFile& file,
                         const std::vector<SourceFile>& beside) {
  if (const Result<> named = check_names(rules); !named) return pass_on(named);
  Report report;
  const Result<Sources> sources = read_sources(file, beside, report);
  if (!sources) return pass_on(sources);
  const Result<city::Scenario> scenario = scenario_of(rules, *sources, report);
  if (!scenario) return pass_on(scenario);
  Result<city::State> state = city::start(rules, *scenario);
  if (!state) return fail("it is corrupt: " + state.error().text);

  lay_lots(*sources, *state, report);
  if (sources->affairs) {
    take_over_government(rules, *sources, *state);
    if (Result<> built = build_streets(rules, *sources, *state, report); !built) {
      return pass_on(built);
    }
    report_play(*sources->affairs, report);
  }
  if (const Result<> sound = check_town(rules, *state); !sound) return pass_on(sound);
  city::rebuild_caches(rules, *state);
  if (sources->affairs) bring_to_life(rules, *state);
  return Town{std::move(*state), std::move(report.lines)};
}

}  // namespace limes::import::caesar3
