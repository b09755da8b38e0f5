#pragma once

#include "empire/state/state.hpp"

namespace limes::empire {

/// A part of `check_invariants`, for a boon that is kept outside the state.
void check_boon(const Boon& boon, Faults& faults);

}  // namespace limes::empire
