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
    constexpr int march = 2;
    constexpr int october = 9;
    const int in_year = drawn_ ? date.month : march + random_.below(october - march + 1);
    const int month = months_in_year * date.year + in_year;
    return month > now_ ? std::optional(month) : std::nullopt;
  }

 private:
  bool drawn_;
  int now_;
  Random random_{1};
};

}  // namespace limes::import::caesar3
