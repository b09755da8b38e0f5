#pragma once

#include <optional>

#include "import/caesar3/formats/numbering.hpp"
#include "import/caesar3/formats/pieces.hpp"

namespace limes::import::caesar3 {

struct PartnerRecord {
  int name = 0;  ///< Its place among the text archive's names of cities.
  int route = 0;
  bool by_sea = false;
  bool open = false;
  int cost = 0;
  ByGood buys{};  ///< The yearly quotas, in loads.
  ByGood sells{};
  ByGood traded{};  ///< So far this year.
};

/// The cities of the empire, as far as they bear on the player's.
struct EmpireRecord {
  std::vector<PartnerRecord> partners;
  int later_partners = 0;          ///< Those that trade only once the empire has expanded.
  std::optional<ByGood> produces;  ///< Non-zero for what the province can grow or dig.
};

Result<EmpireRecord> read_saved_empire(const Pieces& save);

/// One of the layouts in `c32.emp`.
Result<EmpireRecord> read_empire_layout(std::string_view file, int layout);

}  // namespace limes::import::caesar3
