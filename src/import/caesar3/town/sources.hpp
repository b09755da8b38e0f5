#pragma once

#include "base/text.hpp"
#include "import/caesar3/formats/affairs.hpp"
#include "import/caesar3/formats/archives.hpp"
#include "import/caesar3/formats/buildings.hpp"
#include "import/caesar3/formats/empire.hpp"
#include "import/caesar3/formats/terms.hpp"
#include "import/common/report.hpp"

namespace limes::import::caesar3 {

/// All that a town's file and those beside it say, before any of it is put in our terms.
struct Sources {
  Pieces pieces;
  std::string name;
  Terms terms;
  std::optional<EmpireRecord> empire;
  std::optional<Strings> strings;

  // Only in a save.
  std::optional<Affairs> affairs;
  std::vector<BuildingRecord> buildings;

  int months_played() const {
    if (!affairs) return 0;
    return months_in_year * (affairs->date.year - terms.start_year) + affairs->date.month;
  }

  /// Whether what is set for this year from the start may be yet to happen.
  bool lies_ahead(std::optional<int> year) const {
    return year && *year >= months_played() / months_in_year;
  }
};

/// A damaged companion is done without, and reported.
Result<Sources> read_sources(const SourceFile& file, const std::vector<SourceFile>& beside,
                             Report& report);

}  // namespace limes::import::caesar3
