#pragma once

#include <stdexcept>

#include "base/result.hpp"

namespace limes::bench {

template <class T>
T or_throw(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().text);
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

}  // namespace limes::bench
