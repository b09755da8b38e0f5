#pragma once

#include <string>
#include <string_view>

#include "siege/rules.hpp"

namespace limes::siege {

/// Fights the siege that a sketch draws, and gives its `field`, `cycles` and `taken` as JSON.
Result<std::string> trace_sketch(const Rules& rules, std::string_view text, int cycles);

}  // namespace limes::siege
