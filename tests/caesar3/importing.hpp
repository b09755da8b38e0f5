#pragma once

#include "caesar3/made_files.hpp"
#include "city/city.hpp"
#include "import/caesar3/caesar3.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"

namespace limes::import::caesar3 {

using limes::testing::error_of;
using limes::testing::must;

inline const city::Rules& town_rules() {
  static const city::Rules rules = must(city::read_rules(limes::testing::caesar3_layers()));
  return rules;
}

inline Result<Town> opened(const made::MapFile& map, const std::vector<SourceFile>& beside = {}) {
  return import_town(town_rules(), {"Ostia.map", map.bytes}, beside);
}

inline Result<Town> opened(const made::SaveFile& save) {
  return import_town(town_rules(), {"Ostia.sav", save.bytes()}, {});
}

inline city::GoodId good(std::string_view key) {
  return town_rules().goods.find(key).value();
}

inline city::TypeId building_type(std::string_view key) {
  return town_rules().buildings.find(key).value();
}

/// Such as `natives=3 earthquake`.
inline std::string in_brief(const std::vector<Message>& left_out) {
  std::vector<std::string> lines;
  for (const Message& message : left_out) {
    std::string line = message.id.substr(std::string_view("import-left-out-").size());
    for (const Argument& argument : message.arguments) {
      line += "=" + (argument.number ? std::to_string(*argument.number) : argument.text.value());
    }
    lines.push_back(line);
  }
  return fmt::format("{}", fmt::join(lines, " "));
}

/// Plays on, and gives the first thing that is then wrong with the town.
inline std::string fault_after_days(city::State& town, int days) {
  city::pass_time(town_rules(), town, days * town_rules().time.ticks_per_day);
  Faults faults;
  city::check_invariants(town_rules(), town, faults);
  return faults.empty() ? "" : faults.all().front().text;
}

}  // namespace limes::import::caesar3
