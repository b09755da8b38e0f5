#pragma once

#include <set>

#include "import/civ3/civ3.hpp"
#include "import/civ3/formats/file.hpp"
#include "import/common/report.hpp"

namespace limes::import::civ3 {

/// A ruleset in the making. It starts as ours.
struct Draft {
  Draft(const empire::Rules& our_rules, Conversion& conversion);

  /// Adds a row under a key made from its name, which no other row of the table has.
  template <class Row>
  Row& add(Table<Row>& table, std::string_view family, const std::string& name, Row row = {}) {
    row.key = new_key(family, name);
    return table[table.add(std::move(row))];
  }

  /// For what the engine cannot do without, and the file lacks.
  template <class Row>
  Id<Row> add_stand_in(Table<Row>& table, std::string_view family, const std::string& name,
                       Row row) {
    stand_ins.push_back(name);
    return table.id_of(add(table, family, name, std::move(row)));
  }

  void call(std::string_view family, std::string_view key, const std::string& name);

  /// E-SAVE-3.
  void keep(std::string_view field, std::string_view row, std::string_view value = "");

  /// Notes that something of this name is not quite as the file has it.
  void change(const std::string& name);

  const empire::Rules& ours;
  empire::Rules& rules;
  Numbering& numbers;
  Lookup find;
  std::vector<Name>& names;
  std::vector<Likeness>& likenesses;
  Report report;
  std::vector<std::string> stand_ins;
  std::vector<std::string> changed;

 private:
  std::string new_key(std::string_view family, const std::string& name);

  std::set<std::string> named_;
};

struct Ability {
  int bit = 0;
  std::string_view field;
};

/// A record that is becoming a row, or with no key a part of the settings.
struct Entry : Record {
  Draft& draft;
  std::string key;
  std::string name;

  /// The same row, with offsets that count from another part of its record.
  Entry at(const Record& part) const { return {part, draft, key, name}; }

  /// These bring a figure within the limits of our rules, and note it if they must.
  int fitted(std::int64_t value, int least, int most) const;
  int figure(int offset, int least, int most) const { return fitted(i32(offset), least, most); }
  empire::Yield yield(int offset) const;

  std::optional<empire::TechId> tech(int offset) const { return draft.find.tech(i32(offset)); }
  std::optional<empire::UnitTypeId> land_unit(int offset) const;
  IdSet<empire::Resource> resources(int offset, int count) const;

  // E-SAVE-3. What is as usual is not worth keeping.
  void keep_flag(std::string_view field, bool set) const;
  void keep_number(std::string_view field, int offset, int usual = 0) const;
  void keep_key(std::string_view field, int offset, const Keys& keys) const;
  void keep_abilities(int offset, std::initializer_list<Ability> abilities) const;
};

/// The `RULE` record, in the two stretches that follow its lists.
struct GeneralRules {
  Entry first;
  Entry later;
};

GeneralRules general_rules(const File& file, Draft& draft);

/// The place of a record in its section, which is the number that others know it by.
inline int number_of(const Record& record, const std::vector<Record>& section) {
  return static_cast<int>(&record - section.data());
}

// The steps that make a file's rules, in their order. The first gives every row its key.
void name_rows(const File& file, Draft& draft);
void convert_techs(const File& file, Draft& draft);
void convert_land(const File& file, Draft& draft);
void convert_cities(const File& file, Draft& draft);
void convert_buildings(const File& file, Draft& draft);
void convert_units(const File& file, Draft& draft);
void convert_governments(const File& file, Draft& draft);
void convert_peoples(const File& file, Draft& draft);
void convert_start(const File& file, Draft& draft);
void mark_dead_ends(Draft& draft);

/// In place of those steps: the rows of ours that stand for the standard rules' numbers.
void match_standard_rules(Draft& draft);

/// Gives a civilization to each of the standard rules' numbers that has none yet.
void add_standard_nations(Draft& draft);

/// The calendar and the victories, which every file has.
void convert_terms(const File& file, const Setting& setting, Draft& draft);

/// In the order of a file's numbers.
Keys terrain_keys(const std::string& volcano);

/// No camp is pitched or raises anyone, and no hut holds an ambush.
void banish_barbarians(empire::Rules& rules);

/// In the order of a civilization's trait bits.
inline constexpr std::array<std::string_view, 8> trait_keys{
    "martial", "mercantile", "roving", "learned", "pious", "diligent", "agrarian", "maritime"};

IdSet<empire::Trait> traits_in(const empire::Rules& rules, Bits bits);

/// One that no civilization has yet, for as long as there are any.
std::string unused_colour(const Draft& draft);

/// The row of ours whose picture suits a foreign one best.
const empire::UnitType& nearest_unit(const empire::Rules& ours, const empire::UnitType& type);
const empire::Resource& nearest_resource(const Draft& draft, empire::ResourceId id);

}  // namespace limes::import::civ3
