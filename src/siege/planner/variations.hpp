#pragma once

#include "siege/planner/scheme.hpp"

/// The schemes that a search tries.
namespace limes::siege {

/// The rule of thumb first; then from each side, after a bombardment, and in several wings.
std::vector<Scheme> opening_schemes(const Rules& rules, const Survey& survey,
                                    const std::vector<Company>& companies);

/// The scheme with one or two things changed.
Scheme varied(const Rules& rules, const Survey& survey, const std::vector<Company>& companies,
              Scheme scheme, Random& random);

}  // namespace limes::siege
