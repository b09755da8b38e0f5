#pragma once

#include <optional>
#include <string_view>

#include "base/geometry.hpp"
#include "base/result.hpp"

namespace limes::import {

/// No file has a checksum, so damage shows only as a value that cannot be. This keeps the first
/// such value as the reason to refuse the file, and lets reading go on with a safe one.
class Checker {
 public:
  /// No field of the editor takes more than six digits.
  static constexpr int largest_figure = 999'999;

  int within(std::string_view what, int value, int least, int most);
  int count(std::string_view what, int value) { return within(what, value, 0, largest_figure); }

  /// None for a point that is unset.
  std::optional<Point> point(std::string_view what, Point at, Rect map);

  /// The cause follows "it is corrupt: ".
  void note_damage(std::string_view cause);

  /// For a file that is not corrupt, and still cannot be used.
  void refuse(std::string reason);

  bool is_sound() const { return !error_; }

  Result<> verdict() const {
    if (error_) return tl::unexpected(*error_);
    return {};
  }

  template <class T>
  Result<T> verdict(T value) const {
    if (error_) return tl::unexpected(*error_);
    return value;
  }

 private:
  std::optional<Error> error_;
};

}  // namespace limes::import
