#pragma once

#include "base/result.hpp"
#include "import/caesar3/bytes.hpp"

namespace limes::import::caesar3 {

/// Every grid is this many cells square, with the playable map somewhere inside it.
inline constexpr int grid_side = 162;

/// The pieces that a scenario and a saved game have in common. They point into the file's bytes.
struct Pieces {
  Bytes terrain;   ///< A grid of `u16`.
  Bytes marks;     ///< A grid of `u8`.
  Bytes heights;   ///< A grid of `u8`.
  Bytes scenario;  ///< The scenario block.
};

/// Cuts up a `.map`. Any other file is refused, with what it seems to be.
Result<Pieces> pieces_of_map(std::string_view file);

}  // namespace limes::import::caesar3
