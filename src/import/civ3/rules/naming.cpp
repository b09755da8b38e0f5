#include "import/civ3/rules/draft.hpp"
#include "import/civ3/rules/race.hpp"

namespace limes::import::civ3 {
namespace {

constexpr int air_domain = 2;
constexpr int nuclear_bit = 16;
constexpr int wealth_bit = 19;

struct TextField {
  int offset = 0;
  int length = 0;
};

/// For a section whose every record becomes a row.
template <class Row>
Keys name_each(const std::vector<Record>& section, TextField name, std::string_view family,
               Table<Row>& table, Draft& draft) {
  table.clear();
  Keys keys;
  for (const Record& record : section) {
    keys.push_back(draft.add(table, family, record.text(name.offset, name.length)).key);
  }
  return keys;
}

void name_units(const std::vector<Record>& section, Draft& draft) {
  Keys& keys = draft.numbers.units;
  keys.resize(section.size());
  draft.rules.units.clear();
  std::vector<std::string> aircraft;
  std::vector<std::string> nuclear_arms;
  for (const Record& record : section) {
    if (record.i32(156) != -1) continue;
    const std::string name = record.text(4, 32);
    if (record.i32(152) == air_domain) {
      aircraft.push_back(name);
    } else if (record.bit(132, nuclear_bit)) {
      nuclear_arms.push_back(name);
    } else {
      keys[number_of(record, section)] = draft.add(draft.rules.units, "unit", name).key;
    }
  }
  // A type is repeated for each further way in which the original's computer players use it.
  for (const Record& record : section) {
    if (record.i32(156) == -1) continue;
    keys[number_of(record, section)] = std::string(key_numbered(keys, record.i32(156)));
  }
  draft.report.list("import-left-out-aircraft", aircraft);
  draft.report.list("import-left-out-nuclear-arms", nuclear_arms);
}

void name_buildings(const File& file, Draft& draft) {
  const std::vector<Record>& section = file.records("BLDG");
  const std::vector<int> quantities = file.only("RULE").numbers(96);
  Numbering& numbers = draft.numbers;
  numbers.improvements.resize(section.size());
  numbers.parts.resize(section.size());
  draft.rules.improvements.clear();
  draft.rules.parts.clear();
  std::vector<std::string> needless_parts;
  for (const Record& record : section) {
    const int number = number_of(record, section);
    const std::string name = record.text(64, 32);
    const int part = record.i32(212);
    if (record.bit(232, wealth_bit)) {
      numbers.wealth = number;
    } else if (part < 0) {
      numbers.improvements[number] = draft.add(draft.rules.improvements, "improvement", name).key;
    } else if (part < count_of(quantities) && quantities[part] > 0) {
      numbers.parts[number] = draft.add(draft.rules.parts, "part", name).key;
    } else {
      needless_parts.push_back(name);
    }
  }
  draft.report.list("import-left-out-needless-spaceship-parts", needless_parts);
}

}  // namespace

Keys terrain_keys(const std::string& volcano) {
  return {"desert", "plains", "grassland", "tundra", "flood_plain", "hills", "mountains",
          "forest", "jungle", "marsh",     volcano,  "coast",       "sea",   "ocean"};
}

void name_rows(const File& file, Draft& draft) {
  empire::Rules& rules = draft.rules;
  Numbering& numbers = draft.numbers;
  numbers.resources = name_each(file.records("GOOD"), {0, 24}, "resource", rules.resources, draft);
  numbers.ages = name_each(file.records("ERAS"), {0, 64}, "age", rules.ages, draft);
  numbers.techs = name_each(file.records("TECH"), {0, 32}, "tech", rules.techs, draft);
  numbers.ranks = name_each(file.records("EXPR"), {0, 32}, "rank", rules.ranks, draft);
  numbers.governments =
      name_each(file.records("GOVT"), {24, 64}, "government", rules.governments, draft);
  name_each(file.records("DIFF"), {0, 64}, "difficulty", rules.difficulties, draft);
  name_units(file.records("PRTO"), draft);
  name_buildings(file, draft);

  rules.civilizations.clear();
  for (const Record& race : file.records("RACE")) {
    numbers.civilizations.push_back(
        draft.add(rules.civilizations, "civilization", country_of(race)).key);
  }

  // The terrains keep our keys, by which the client draws them and new worlds are made.
  numbers.terrains = terrain_keys("volcano");
  empire::Terrain volcano = rules.terrains[rules.world.mountains];
  volcano.key = "volcano";
  rules.terrains.add(std::move(volcano));
}

}  // namespace limes::import::civ3
