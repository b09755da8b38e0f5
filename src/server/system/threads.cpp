#include "server/system/threads.hpp"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <memory>

namespace limes::server {

Parallel thread_pool(std::optional<int> threads) {
  const int cores = tbb::info::default_concurrency();
  auto arena = std::make_shared<tbb::task_arena>(std::min(threads.value_or(cores), cores));
  return [arena](std::size_t count, const std::function<void(std::size_t)>& job) {
    arena->execute([&] { tbb::parallel_for(std::size_t{0}, count, job); });
  };
}

}  // namespace limes::server
