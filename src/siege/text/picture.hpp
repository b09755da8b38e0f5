#pragma once

#include <string_view>

#include "base/grid.hpp"
#include "base/result.hpp"

namespace limes::siege {

/// A board as text: one row a line, one letter a cell.
struct Picture {
  Grid<char> letters;
  int first_line = 1;

  /// Such as `line 3, column 7`, as an editor counts them.
  std::string place_of(Point at) const;
};

/// Blank lines before and after it are no part of it. Every letter must be one of `allowed`.
Result<Picture> read_picture(std::string_view text, std::string_view allowed);

}  // namespace limes::siege
