#pragma once

#include <vector>

#include "base/result.hpp"
#include "import/common/bytes.hpp"

namespace limes::import::caesar3 {

/// Every grid is this many cells square, with the playable map somewhere inside it.
inline constexpr int grid_side = 162;

/// The pieces that are read, by their place in a saved game. A scenario has only the first group.
enum class Piece : std::uint8_t {
  terrain = 6,
  marks = 9,
  noise = 11,
  heights = 13,
  terms = 41,

  bridges = 10,
  walkers = 17,
  formations = 20,
  city = 22,
  buildings = 26,
  date = 28,
  empire_cities = 36,
  prices = 38,
  storage_orders = 64,
  quotas = 69,
  traded = 70,
};

/// A `.sav` or a `.map`, cut up and unpacked.
class Pieces {
 public:
  /// Tells the two apart by their content. Any other file is refused, with what it seems to be.
  static Result<Pieces> of(std::string_view file);

  /// Whether `of` would take the file for a game of Caesar III or of its fork, whole or not.
  static bool recognises(std::string_view file);

  bool is_save() const { return is_save_; }
  Bytes operator[](Piece piece) const { return Bytes(pieces_[static_cast<int>(piece) - 1]); }

 private:
  static Result<Pieces> of_save(std::string_view file);
  static Pieces of_map(std::string_view file);

  bool is_save_ = false;
  std::vector<std::string> pieces_;
};

}  // namespace limes::import::caesar3
