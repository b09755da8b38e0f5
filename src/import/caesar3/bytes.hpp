#pragma once

#include <cassert>
#include <cstdint>
#include <string>
#include <string_view>

namespace limes::import::caesar3 {

/// One piece of a file, whose integers are little-endian.
/// The container checks each piece's size, so an offset from the format is always inside it.
class Bytes {
 public:
  Bytes() = default;
  explicit Bytes(std::string_view bytes) : bytes_(bytes) {}

  int u8(int offset) const { return static_cast<int>(read(offset, 1)); }
  int u16(int offset) const { return static_cast<int>(read(offset, 2)); }
  int i16(int offset) const { return static_cast<std::int16_t>(read(offset, 2)); }
  int i32(int offset) const { return static_cast<std::int32_t>(read(offset, 4)); }

  /// A field of Windows-1252 text, up to its first zero byte, as UTF-8.
  std::string text(int offset, int length) const;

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

}  // namespace limes::import::caesar3
