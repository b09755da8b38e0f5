#include "import/caesar3/pieces.hpp"

#include <fmt/core.h>

namespace limes::import::caesar3 {
namespace {

constexpr std::size_t map_size = 211'692;
constexpr std::size_t grid_cells = grid_side * grid_side;

/// Neither format has a mark of its own, so a file of the wrong size is told by other signs.
std::string why_not_a_map(std::string_view file) {
  constexpr int save_version = 102;
  constexpr int latest_plausible_version = 1000;
  const int version = file.size() < 8 ? 0 : Bytes(file).i32(4);
  if (version == save_version) {
    return "it is a Caesar III saved game, and Limes opens only scenarios (.map)";
  }
  if (version > save_version && version < latest_plausible_version) {
    return "it is an Augustus saved game, and Limes opens only Caesar III scenarios (.map)";
  }
  return fmt::format("it is {}: a Caesar III scenario has {} bytes, and this has {}",
                     file.size() < map_size ? "truncated" : "too long", map_size, file.size());
}

}  // namespace

Result<Pieces> pieces_of_map(std::string_view file) {
  using namespace std::string_view_literals;
  if (file.starts_with("VERSION\0"sv)) {
    return fail("it is an Augustus scenario, and Limes opens only those of Caesar III");
  }
  if (file.size() != map_size) return fail(why_not_a_map(file));
  return Pieces{.terrain = Bytes(file.substr(78'732, 2 * grid_cells)),
                .marks = Bytes(file.substr(131'220, grid_cells)),
                .heights = Bytes(file.substr(183'708, grid_cells)),
                .scenario = Bytes(file.substr(209'968, 1720))};
}

}  // namespace limes::import::caesar3
