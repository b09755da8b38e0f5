#pragma once

#include "base/random.hpp"
#include "import/caesar3/town/sources.hpp"

namespace limes::import::caesar3 {

/// Gives the scenario's events their months from the start.
class Calendar {
 public:
  explicit Calendar(const Sources& sources)
      : drawn_(sources.pieces.is_save()), now_(sources.months_played()) {}

  /// None if it has passed. A scenario leaves the month to chance, from March to October.
  std::optional<int> month_ahead(EventDate date) {
    const int month = 12 * date.year + (drawn_ ? date.month : 2 + random_.below(8));
    return month > now_ ? std::optional(month) : std::nullopt;
  }

 private:
  bool drawn_;
  int now_;
  Random random_{1};
};

}  // namespace limes::import::caesar3
