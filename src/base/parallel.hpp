#pragma once

#include <cstddef>
#include <functional>

namespace limes {

/// Runs `job(0)` … `job(count − 1)`, in any order and perhaps at once, and waits for them all.
/// The engine starts no thread of its own: one of these is handed in.
using Parallel =
    std::function<void(std::size_t count, const std::function<void(std::size_t)>& job)>;

inline void one_by_one(std::size_t count, const std::function<void(std::size_t)>& job) {
  for (std::size_t index = 0; index < count; ++index) job(index);
}

}  // namespace limes
