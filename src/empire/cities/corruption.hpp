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

}  // namespace limes::empire
