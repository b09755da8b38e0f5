#pragma once

#include "base/maths.hpp"
#include "empire/rules/rules.hpp"

namespace limes::import::civ3 {

/// For each of a file's numbers, the key of the row that stands for it. Empty where none does.
using Keys = std::vector<std::string>;

/// It goes by keys, so that it holds when a mod has added rows to the rules or taken some away.
struct Numbering {
  Keys terrains;
  Keys resources;
  Keys ages;
  Keys techs;
  Keys units;
  Keys ranks;
  Keys improvements;
  Keys parts;  ///< A file numbers these among its buildings, and wealth too.
  std::optional<int> wealth;
  Keys governments;
  Keys civilizations;
  bool is_approximate = false;  ///< The rows are ours, and only the nearest to the file's.
};

inline std::string_view key_numbered(const Keys& keys, int number) {
  return number >= 0 && number < count_of(keys) ? std::string_view(keys[number]) : "";
}

/// Finds the rows of some rules by a file's numbers.
struct Lookup {
  const empire::Rules& rules;
  const Numbering& numbers;

  auto terrain(int number) const {
    return rules.terrains.find(key_numbered(numbers.terrains, number));
  }
  auto resource(int number) const {
    return rules.resources.find(key_numbered(numbers.resources, number));
  }
  auto age(int number) const { return rules.ages.find(key_numbered(numbers.ages, number)); }
  auto tech(int number) const { return rules.techs.find(key_numbered(numbers.techs, number)); }
  auto unit(int number) const { return rules.units.find(key_numbered(numbers.units, number)); }
  auto rank(int number) const { return rules.ranks.find(key_numbered(numbers.ranks, number)); }
  auto part(int number) const { return rules.parts.find(key_numbered(numbers.parts, number)); }
  auto improvement(int number) const {
    return rules.improvements.find(key_numbered(numbers.improvements, number));
  }
  auto government(int number) const {
    return rules.governments.find(key_numbered(numbers.governments, number));
  }
  auto civilization(int number) const {
    return rules.civilizations.find(key_numbered(numbers.civilizations, number));
  }
};

/// The row at a place in a table, or the nearest that there is.
template <class Row>
Id<Row> row_nearest(const Table<Row>& table, int place) {
  return {std::clamp(place, 0, count_of(table) - 1)};
}

}  // namespace limes::import::civ3
