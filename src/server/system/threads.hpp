#pragma once

#include <optional>

#include "base/parallel.hpp"

namespace limes::server {

/// Runs jobs on at most this many threads, or on every core.
Parallel thread_pool(std::optional<int> threads = std::nullopt);

}  // namespace limes::server
