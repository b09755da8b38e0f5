#include "import/civ3/formats/file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/maths.hpp"
#include "import/civ3/civ3.hpp"
#include "import/common/code_page.hpp"
#include "import/common/implode.hpp"

namespace limes::import::civ3 {
namespace {

constexpr std::size_t most_unpacked = std::size_t{512} << 20U;
constexpr int conquests_scenario = 12;
constexpr int conquests_save = 24;
constexpr int most_rows = 10'000;
constexpr int most_records = 1'000'000;

/// The sections that make a ruleset, each with the fewest records that it can have.
constexpr auto rule_sections = std::to_array<std::pair<std::string_view, int>>({{"BLDG", 0},
                                                                                {"CULT", 0},
                                                                                {"DIFF", 1},
                                                                                {"ERAS", 1},
                                                                                {"EXPR", 1},
                                                                                {"GOOD", 0},
                                                                                {"GOVT", 1},
                                                                                {"RULE", 1},
                                                                                {"PRTO", 0},
                                                                                {"RACE", 2},
                                                                                {"TECH", 0},
                                                                                {"TFRM", 8},
                                                                                {"TERR", 14}});

bool is_tag(std::string_view tag) {
  return std::ranges::all_of(tag, [](char letter) { return letter >= ' ' && letter <= 'Z'; });
}

/// This section alone counts groups of records, and those have no length word.
void take_flavours(Record& scenario, std::vector<Record>& section) {
  for (int left = scenario.take_count("FLAV"); left > 0 && scenario.checker().is_sound(); --left) {
    section.push_back(scenario.take(260, "FLAV"));
    scenario.take(std::int64_t{4} * scenario.take_count("FLAV"), "FLAV");
  }
}

}  // namespace

bool recognises(const SourceFile& file) {
  const std::string name = in_lower_case(file.name);
  if (name.ends_with(".biq") || name.ends_with(".bix") || name.ends_with(".bic")) return true;
  if (name.ends_with(".sav") && looks_imploded(file.text)) return true;
  return file.text.starts_with("BICX") || file.text.starts_with("CIV3");
}

Result<std::unique_ptr<const File>> File::open(std::string_view bytes) {
  std::optional<std::string> unpacked =
      looks_imploded(bytes) ? explode_at_most(bytes, most_unpacked) : std::string(bytes);
  if (!unpacked) return fail("it is truncated or corrupt: it does not unpack, within 512 MB");
  auto file = std::make_unique<File>();
  file->bytes_ = std::move(*unpacked);
  file->read();
  if (const Result<> sound = file->verdict(); !sound) return pass_on(sound);
  return file;
}

const std::vector<Record>& File::records(std::string_view tag) const {
  static const std::vector<Record> none;
  const auto section = sections_.find(tag);
  return section == sections_.end() ? none : section->second;
}

void File::read() {
  Record rest(bytes_, "file", checker_);
  if (!rest.starts_with("CIV3")) return read_sections(rest);
  const Record header = rest.take(42, "header");
  if (header.i32(6) != conquests_save) {
    checker_.refuse(fmt::format(
        "it is a Civilization III save of version {}.{}, and only those of Conquests 1.22 "
        "(version {}) can be read",
        header.i32(6), header.i32(10), conquests_save));
  }
  rest.take(520, "header");
  read_sections(rest.take(checker_.within("the scenario's length", header.i32(38), 0, INT32_MAX),
                          "scenario"));
  play_ = rest;
}

void File::read_sections(Record scenario) {
  if (scenario.starts_with("BIC ")) {
    return checker_.refuse(
        "it is a .bic scenario, the old format of the first Civilization III. Only the .biq of "
        "Conquests can be read, and its editor can convert this one");
  }
  if (!scenario.starts_with("BICXVER#") && !scenario.starts_with("BICQVER#")) {
    return checker_.refuse("it is damaged, or is not a Civilization III scenario or save");
  }
  scenario.take(4, "header");
  if (const int major = Record(scenario).take(24, "VER#").i32(20); major != conquests_scenario) {
    return checker_.refuse(fmt::format(
        "it is a scenario of version {}, such as the old .bix of Play the World. Only the .biq of "
        "Conquests (version {}) can be read",
        major, conquests_scenario));
  }

  while (!scenario.empty() && checker_.is_sound()) {
    const std::string_view tag = scenario.take(4, "last section's").whole();
    if (!is_tag(tag)) return checker_.note_damage("a section has no name");
    std::vector<Record>& section = sections_[tag];
    const int count = checker_.within(fmt::format("the count of {} records", tag),
                                      scenario.take_count(tag), 0, most_records);
    for (int taken = 0; taken < count && checker_.is_sound(); ++taken) {
      if (tag == "FLAV") {
        take_flavours(scenario, section);
      } else {
        section.push_back(scenario.take_sized(tag));
      }
    }
  }
  if (!sections_.contains("GAME")) checker_.refuse("it is truncated: it has no GAME section");
  expect_records("VER#", 1);
  expect_records("GAME", 1);
  if (has_map()) expect_records("WMAP", 1);
  if (!has_rules()) return;
  for (const auto& [tag, least] : rule_sections) expect_records(tag, least);
}

void File::expect_records(std::string_view tag, int least) {
  checker_.within(fmt::format("the count of {} records", tag), count_of(records(tag)), least,
                  most_rows);
}

}  // namespace limes::import::civ3
