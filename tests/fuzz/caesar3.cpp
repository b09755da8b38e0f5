// The libFuzzer target for every importer of Caesar III's files. tests/fuzz/run.sh runs it.

#include "import/caesar3/caesar3.hpp"

#include <filesystem>
#include <iostream>

#include "caesar3/made_files.hpp"
#include "city/city.hpp"
#include "fuzz/samples.hpp"
#include "import/caesar3/formats/pieces.hpp"
#include "support/disk.hpp"

namespace limes::import::caesar3 {
namespace {

using namespace fuzzing;

/// One sample for each piece that is read, in which that piece alone is changed.
void add_unpacked(const SourceFile& file, std::vector<Sample>& samples) {
  using enum Piece;
  const Pieces pieces = Pieces::of(file.text).value();
  made::SaveFile save;
  std::vector<int> starts;
  int length = 0;
  for (int index = 0; index < count_of(save.pieces); ++index) {
    save.pieces[index] = pieces[static_cast<Piece>(index + 1)].whole();
    starts.push_back(length + (made::SaveFile::sizes[index] < 0 ? 4 : 0));
    length = starts.back() + count_of(save.pieces[index]);
  }
  for (const Piece piece : {terrain, marks, heights, terms, bridges, formations, city, buildings,
                            date, empire_cities, prices, storage_orders, quotas, walkers}) {
    Sample sample{{file.name, save.bytes()}};
    add_live_offsets(pieces[piece].whole(), starts[static_cast<int>(piece) - 1], sample.live);
    if (!sample.live.empty()) samples.push_back(std::move(sample));
  }
}

std::string map_on_layout_3() {
  made::MapFile map;
  map.terms().word(4, 3);
  return map.bytes;
}

std::vector<Sample> all_samples() {
  std::vector<Sample> samples;
  for (const char* name : {"c3.eng", "c3.rus"}) {
    samples.push_back(sample_of(
        name, made::strings_file({{1, {"File", "Nowa gra"}}, {21, {"Roma", "Capua", "Tarsus"}}})));
  }
  samples.push_back(sample_of("c3_mm.eng", made::messages_file({{7, {"Fire", "It @Pburns"}}})));
  samples.push_back(sample_of("c3_model.txt", made::model_file()));
  samples.push_back(sample_of("c32.emp", made::layouts_file()));
  samples.push_back(sample_of("made.map", map_on_layout_3()));
  samples.push_back(sample_of("made.sav", made::SaveFile().bytes()));

  const std::string folder = "../shared/data/caesar3";
  if (!std::filesystem::exists(folder)) return samples;
  for (const char* ending : {".map", ".sav"}) {
    for (const SourceFile& file : testing::files_in(folder, ending)) {
      samples.push_back(sample_of(file.name, file.text));
      constexpr std::size_t small_enough_to_be_quick = 120'000;
      if (file.text.size() < small_enough_to_be_quick) add_unpacked(file, samples);
    }
  }
  return samples;
}

/// A town that is let in must be sound, and stay so through a day.
void try_town(const city::Rules& rules, const SourceFile& file,
              const std::vector<SourceFile>& beside) {
  Result<Town> town = import_town(rules, file, beside);
  if (!town) return;
  city::pass_time(rules, town->state, rules.time.ticks_per_day);
  Faults faults;
  city::check_invariants(rules, town->state, faults);
  if (faults.empty()) return;
  std::cerr << file.name << " gave an unsound town: " << faults.all().front().text << '\n';
  std::abort();
}

void try_file(const SourceFile& file) {
  static const city::Rules rules = city::read_rules(testing::caesar3_layers()).value();
  if (is_companion(file.name)) try_town(rules, {"made.map", map_on_layout_3()}, {file});
  const std::optional<Kind> kind = kind_of(file);
  if (kind == Kind::town) try_town(rules, file, {});
  if (kind == Kind::model) static_cast<void>(import_model(rules, file.text));
  if (kind == Kind::texts) static_cast<void>(import_texts(file, {}));
}

}  // namespace
}  // namespace limes::import::caesar3

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace limes::import::caesar3;
  static const auto samples = all_samples();
  try_file(limes::fuzzing::file_from(samples, data, size));
  return 0;
}
