#include "import/caesar3/formats/pieces.hpp"

#include <fmt/core.h>

#include <limits>

#include "import/common/implode.hpp"

namespace limes::import::caesar3 {
namespace {

using namespace std::string_view_literals;

constexpr int grid_cells = grid_side * grid_side;
constexpr std::size_t map_size = 211'692;
constexpr int save_version = 102;

struct Slot {
  int size = 0;
  bool packed = false;
};

constexpr Slot plain(int size) {
  return {size, false};
}

constexpr Slot packed(int size) {
  return {size, true};
}

constexpr Slot byte_grid = packed(grid_cells);
constexpr Slot word_grid = packed(2 * grid_cells);

/// A saved game has no directory: it is these 83 pieces, end to end. Five stand on each line.
// clang-format off
constexpr auto save_slots = std::to_array<Slot>({
    plain(4),     plain(4),        word_grid,     byte_grid,       word_grid,
    word_grid,    byte_grid,       word_grid,     byte_grid,       byte_grid,
    plain(grid_cells), byte_grid,  byte_grid,     byte_grid,       byte_grid,
    byte_grid,    packed(128'000), packed(1200),  packed(300'000), packed(6400),
    plain(12),    packed(36'136),  plain(2),      plain(64),       plain(4),
    packed(256'000), plain(4),     plain(20),     plain(8),        plain(8),
    plain(8),     plain(132),      plain(8),      plain(8),        plain(12),
    packed(2706), plain(128),      plain(128),    plain(84),       plain(60),
    plain(1720),  plain(4),        plain(60),     plain(4),        packed(16'000),
    plain(12),    plain(10),       plain(80),     plain(80),       plain(8),
    plain(4),     plain(12),       packed(3232),  plain(4),        plain(8960),
    plain(4),     plain(4804),     packed(1000),  packed(1000),    packed(4000),
    plain(32),    plain(16),       plain(20),     plain(6400),     plain(32),
    plain(24),    plain(4),        plain(16),     packed(1280),    packed(1280),
    plain(4),     plain(4),        plain(16),     plain(40),       plain(900),
    plain(16),    plain(2),        plain(8),      plain(65),       plain(32),
    plain(4),     plain(8),        plain(280)});
// clang-format on

/// Some releases write four bytes more of the last piece, which is filler.
constexpr std::size_t most_bytes_over = 4;

/// In place of a packed piece's length, this says that it follows unpacked.
constexpr int stored_unpacked = std::numeric_limits<std::int32_t>::min();

int version_of(std::string_view file) {
  return file.size() < 8 ? 0 : Bytes(file).i32(4);
}

bool is_augustus_save(std::string_view file) {
  constexpr int latest_plausible_version = 1000;
  return version_of(file) > save_version && version_of(file) < latest_plausible_version;
}

bool is_augustus_map(std::string_view file) {
  return file.starts_with("VERSION\0"sv);
}

/// Takes one piece off the front of what is left of a save.
Result<std::string> take_piece(std::string_view& rest, Slot slot, int number) {
  const auto truncated = [&] {
    return fail(
        fmt::format("it is truncated: it ends in piece {} of {}", number, save_slots.size()));
  };
  int length = slot.size;
  bool is_stream = false;
  if (slot.packed) {
    if (rest.size() < 4) return truncated();
    const int stated = Bytes(rest).i32(0);
    rest.remove_prefix(4);
    is_stream = stated != stored_unpacked;
    if (is_stream) length = stated;
  }
  // At its worst a stream spends nine bits on a byte.
  if (length < 0 || length > 2 * slot.size) {
    return fail(fmt::format("it is corrupt: piece {} cannot be {} bytes long", number, length));
  }
  if (count_of(rest) < length) return truncated();
  const std::string_view bytes = rest.substr(0, length);
  rest.remove_prefix(length);

  if (!is_stream) return std::string(bytes);
  if (std::optional<std::string> unpacked = explode(bytes, slot.size)) return std::move(*unpacked);
  return fail(fmt::format("it is corrupt: piece {} cannot be unpacked", number));
}

}  // namespace

Result<Pieces> Pieces::of(std::string_view file) {
  if (version_of(file) == save_version) return of_save(file);
  if (is_augustus_map(file)) {
    return fail("it is an Augustus scenario, and Limes opens only those of Caesar III");
  }
  if (is_augustus_save(file)) {
    return fail("it is an Augustus saved game, and Limes opens only those of Caesar III");
  }
  if (file.size() == map_size) return of_map(file);
  return fail(fmt::format(
      "it is {}, or not a Caesar III file: it lacks a saved game's format number, and has {} "
      "bytes where a scenario has {}",
      file.size() < map_size ? "truncated, corrupt" : "corrupt", file.size(), map_size));
}

bool Pieces::recognises(std::string_view file) {
  return version_of(file) == save_version || is_augustus_save(file) || is_augustus_map(file) ||
         file.size() == map_size;
}

Result<Pieces> Pieces::of_save(std::string_view file) {
  Pieces save;
  save.is_save_ = true;
  for (const Slot slot : save_slots) {
    Result<std::string> piece = take_piece(file, slot, count_of(save.pieces_) + 1);
    if (!piece) return pass_on(piece);
    save.pieces_.push_back(std::move(*piece));
  }
  if (file.size() > most_bytes_over) {
    return fail(fmt::format("it is corrupt: {} bytes follow its last piece", file.size()));
  }
  return save;
}

Pieces Pieces::of_map(std::string_view file) {
  constexpr auto offsets = std::to_array<std::pair<Piece, int>>({{Piece::terrain, 78'732},
                                                                 {Piece::marks, 131'220},
                                                                 {Piece::noise, 157'464},
                                                                 {Piece::heights, 183'708},
                                                                 {Piece::terms, 209'968}});
  Pieces map;
  map.pieces_.resize(save_slots.size());
  for (const auto& [piece, offset] : offsets) {
    const int index = static_cast<int>(piece) - 1;
    map.pieces_[index] = file.substr(offset, save_slots[index].size);
  }
  return map;
}

}  // namespace limes::import::caesar3
