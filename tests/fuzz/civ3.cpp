// The libFuzzer target for the importer of Civilization III's files. tests/fuzz/run.sh runs it.

#include "import/civ3/civ3.hpp"

#include <filesystem>
#include <iostream>

#include "base/schema/catalog.hpp"
#include "base/schema/paths.hpp"
#include "civ3/made_files.hpp"
#include "empire/empire.hpp"
#include "fuzz/samples.hpp"
#include "support/disk.hpp"

namespace limes::import::civ3 {
namespace {

using namespace fuzzing;

std::vector<Sample> all_samples() {
  made::Scenario crowded = made::two_realms();
  crowded.sections["LEAD"].push_back(made::leader(-2));
  crowded.sections["SLOC"] = {made::Blob(16).numbers(0, {made::player, 2, 8, 8})};
  crowded.sections["UNIT"] = {made::unit(made::guard, 0, {4, 0}),
                              made::unit(made::galley, 0, {4, 0}),
                              made::unit(made::guard, 1, {8, 4}, made::tribe)};
  made::Scenario bare_map = made::Scenario().with_map(17, 15, 3);
  bare_map.sections["CITY"] = {made::city("Lone", 1, {6, 6})};
  made::Scenario rules = made::Scenario().with_rules();
  rules.sections["FLAV"] = {made::Blob()};
  rules.sections["WSIZ"] = {made::Blob(80).numbers(0, {14, 160})};

  std::vector<Sample> samples{sample_of("two.biq", made::two_realms().bytes()),
                              sample_of("crowded.biq", crowded.bytes()),
                              sample_of("map.biq", bare_map.bytes()),
                              sample_of("packed.biq", made::imploded(crowded.bytes())),
                              sample_of("rules.biq", rules.bytes()),
                              sample_of("own.sav", made::save()),
                              sample_of("standard.sav", made::save(false))};
  // The smallest real file that is packed, and has rules, a map and players.
  const std::string real = "../shared/data/civ3/michello-rome.biq";
  if (std::filesystem::exists(real)) {
    samples.push_back(sample_of("real.biq", testing::read_file(real)));
  }
  return samples;
}

template <class Value>
void insist_on(const Value& value, const Faults& faults) {
  if (faults.empty()) return;
  std::cerr << "an import is unsound: " << verdict_on(value, faults).error().text << '\n';
  std::abort();
}

/// Rules that are let in must be sound, and a game must stay so through the close of a round.
void try_file(const SourceFile& file) {
  static const empire::Rules ours =
      empire::read_rules(testing::files_in("rules/empire", ".toml")).value();
  static const std::string bare_map = made::Scenario().with_map().bytes();
  const Result<Conversion> conversion =
      file.name == "rules.biq" ? convert(ours, bare_map, file) : convert(ours, file.text);
  if (!conversion) return;
  const empire::Rules& rules = conversion->rules;
  Faults faults;
  Catalog::of(rules).check(rules, faults);
  if (faults.empty()) empire::check_rules(rules, faults);
  insist_on(rules, faults);

  Result<Opening> opening = open_game(rules, *conversion);
  if (!opening) return;
  empire::State& state = opening->state;
  while (const auto player = empire::whose_turn(state)) empire::end_turn(rules, state, *player);
  empire::close_round(rules, state);
  empire::check_invariants(rules, state, faults);
  insist_on(state, faults);
}

}  // namespace
}  // namespace limes::import::civ3

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace limes::import::civ3;
  static const auto samples = all_samples();
  try_file(limes::fuzzing::file_from(samples, data, size));
  return 0;
}
