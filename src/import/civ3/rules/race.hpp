#pragma once

#include "import/civ3/formats/file.hpp"

namespace limes::import::civ3 {

/// The part of a `RACE` record that follows its two lists of names.
inline Record titles_of(const Record& race) {
  return race.after_list(0, 24).after_list(0, 32);
}

inline std::string country_of(const Record& race) {
  return titles_of(race).text(128, 40);
}

}  // namespace limes::import::civ3
