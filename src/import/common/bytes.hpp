#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <string_view>

#include "base/geometry.hpp"

namespace limes::import {

/// One piece of a file, whose integers are little-endian.
/// The container checks each piece's size, so an offset from the format is always inside it.
class Bytes {
 public:
  Bytes() = default;
  explicit Bytes(std::string_view bytes) : bytes_(bytes) {}

  int u8(int offset) const { return static_cast<int>(read(offset, 1)); }
  int i8(int offset) const { return static_cast<std::int8_t>(read(offset, 1)); }
  int u16(int offset) const { return static_cast<int>(read(offset, 2)); }
  int i16(int offset) const { return static_cast<std::int16_t>(read(offset, 2)); }
  int i32(int offset) const { return static_cast<std::int32_t>(read(offset, 4)); }
  Point point(int offset) const { return {i16(offset), i16(offset + 2)}; }

  /// Consecutive numbers of one type: `row<std::int16_t, 8>(74)`.
  template <class Stored, int Length>
  std::array<int, Length> row(int offset) const {
    constexpr int width = sizeof(Stored);
    std::array<int, Length> numbers{};
    for (int place = 0; place < Length; ++place) {
      numbers[place] = static_cast<Stored>(read(offset + width * place, width));
    }
    return numbers;
  }

  /// One of the records of this length that fill the piece.
  Bytes record(int number, int length) const { return part(number * length, length); }
  Bytes part(int offset, int length) const { return Bytes(bytes_.substr(offset, length)); }

  std::string_view whole() const { return bytes_; }

  /// A field up to its first zero byte, in the file's own code page.
  std::string_view text(int offset, std::size_t length = std::string_view::npos) const {
    const std::string_view field = bytes_.substr(offset, length);
    return field.substr(0, field.find('\0'));
  }

 private:
  std::uint32_t read(int offset, int length) const {
    assert(offset >= 0 && offset + length <= static_cast<int>(bytes_.size()));
    std::uint32_t value = 0;
    for (int place = length - 1; place >= 0; --place) {
      value = value << 8U | static_cast<unsigned char>(bytes_[offset + place]);
    }
    return value;
  }

  std::string_view bytes_;
};

}  // namespace limes::import
