#pragma once

#include "empire/state/state.hpp"

namespace limes::empire {

/// An exact fraction of a yield.
struct Share {
  std::int64_t part = 0;
  std::int64_t whole = 1;

  /// E-ECON-3: rounded to nearest, and never the last of a positive yield.
  int of(int yield) const;
};

struct Losses {
  Share corruption;
  Share waste;
};

/// E-ECON-3 to E-ECON-5.
Losses losses_of(const Rules& rules, const State& state, const City& city);

inline constexpr std::int64_t ideal_scale = std::int64_t{100} * 1000;

/// N of E-ECON-5, times `ideal_scale`, with k in thousandths.
std::int64_t ideal_cities(const Rules& rules, const State& state, PlayerId player, int k);

}  // namespace limes::empire
