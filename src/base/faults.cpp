#include "base/faults.hpp"

#include <fmt/core.h>

namespace limes {

void Faults::add(const void* address, std::size_t size, std::string_view text) {
  // One broken value can spoil a whole grid, and nobody reads a million faults.
  constexpr std::size_t most_kept = 1000;
  if (found_.size() < most_kept) found_.push_back({address, size, std::string(text)});
}

std::string Faults::out_of_range(std::int64_t value, std::int64_t least, std::int64_t most) {
  return fmt::format("must be from {} to {}, not {}", least, most, value);
}

}  // namespace limes
