#pragma once

#include <gtest/gtest.h>

#include <stdexcept>

#include "base/geometry.hpp"
#include "base/id.hpp"
#include "base/message.hpp"

namespace limes {

inline std::ostream& operator<<(std::ostream& out, Point at) {
  return out << "(" << at.x << ", " << at.y << ")";
}

template <class T>
std::ostream& operator<<(std::ostream& out, Id<T> id) {
  return out << "#" << id.value;
}

namespace testing {

/// The value, or the end of the test with the error's text.
template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().text);
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// The value, or the end of the test with the refusal's id.
template <class T>
T must(Checked<T> checked) {
  if (!checked) throw std::runtime_error("refused: " + checked.error().id);
  if constexpr (!std::is_void_v<T>) return std::move(*checked);
}

template <class T>
std::string error_of(const Result<T>& result) {
  return result ? "no error" : result.error().text;
}

template <class T>
std::string refusal_of(const Checked<T>& checked) {
  return checked ? "not refused" : checked.error().id;
}

}  // namespace testing
}  // namespace limes
