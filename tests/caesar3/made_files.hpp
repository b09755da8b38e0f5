#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

#include "base/geometry.hpp"

/// Small files of each of Caesar III's kinds. Their offsets are typed from the formats' description
/// and not taken from the readers.
namespace limes::import::caesar3::made {

/// A place in some bytes, from which little-endian fields are written.
struct Fields {
  std::string& bytes;
  int start = 0;

  Fields put(int offset, int value, int length) const {
    for (int place = 0; place < length; ++place) {
      bytes.at(start + offset + place) = static_cast<char>(value >> (8 * place));
    }
    return *this;
  }
  Fields byte(int offset, int value) const { return put(offset, value, 1); }
  Fields word(int offset, int value) const { return put(offset, value, 2); }
  Fields number(int offset, int value) const { return put(offset, value, 4); }
  Fields text(int offset, std::string_view letters) const {
    bytes.replace(start + offset, letters.size(), letters);
    return *this;
  }
};

/// Both kinds of town have a map of 40×20 bare tiles.
inline int cell_of(Point at) {
  return 162 * (71 + at.y) + 61 + at.x;
}

inline void write_plain_terms(Fields terms) {
  terms.number(388, 40).number(392, 20).number(396, cell_of({0, 0}));
  for (const int unset : {1016, 1020, 1316, 1320, 1324, 1328, 1628, 1632, 1668}) {
    terms.number(unset, -1);
  }
  for (int slot = 0; slot < 50; ++slot) terms.word(1472 + 2 * slot, 1);
}

struct MapFile {
  std::string bytes = std::string(211'692, '\0');

  MapFile() { write_plain_terms(terms()); }

  Fields terms() { return {bytes, 209'968}; }

  MapFile& tile(Point at, int bits, int height = 0) {
    Fields{bytes}.word(78'732 + 2 * cell_of(at), bits).byte(183'708 + cell_of(at), height);
    return *this;
  }
};

/// Its packed pieces are stored in their unpacked form, as a few are in real files.
struct SaveFile {
  /// Below 0 for a packed piece.
  static constexpr std::array<int, 83> sizes{
      4,      4,      -52488, -26244,  -52488, -52488,  -26244, -52488,  -26244, -26244, 26244,
      -26244, -26244, -26244, -26244,  -26244, -128000, -1200,  -300000, -6400,  12,     -36136,
      2,      64,     4,      -256000, 4,      20,      8,      8,       8,      132,    8,
      8,      12,     -2706,  128,     128,    84,      60,     1720,    4,      60,     4,
      -16000, 12,     10,     80,      80,     8,       4,      12,      -3232,  4,      8960,
      4,      4804,   -1000,  -1000,   -4000,  32,      16,     20,      6400,   32,     24,
      4,      16,     -1280,  -1280,   4,      4,       16,     40,      900,    16,     2,
      8,      65,     32,     4,       8,      280};

  std::vector<std::string> pieces;
  int last_record = 0;

  SaveFile() {
    for (const int size : sizes) pieces.emplace_back(magnitude(size), '\0');
    piece(2).number(0, 102);
    write_plain_terms(terms());
    city().number(29'016, 30).number(29'020, 30).number(35'256, -1);
  }

  Fields piece(int number, int start = 0) { return {pieces[number - 1], start}; }
  Fields terms() { return piece(41); }
  Fields city() { return piece(22); }

  SaveFile& tile(Point at, int bits) {
    piece(6).word(2 * cell_of(at), bits);
    return *this;
  }

  /// Fills in the next record, and gives it for more.
  Fields building(int type, Point at, int side) {
    const Fields record = piece(26, 128 * ++last_record);
    return record.byte(0, 1).byte(3, side).byte(6, at.x).byte(7, at.y).word(10, type);
  }

  std::string bytes() const {
    std::string file;
    for (std::size_t index = 0; index < sizes.size(); ++index) {
      if (sizes[index] < 0) file.append("\0\0\0\x80", 4);
      file += pieces[index];
    }
    return file;
  }
};

/// A `c32.emp` whose layout 3 has the player's city, which can raise wheat and clay, a partner by
/// sea (name 1), one by land (name 2) and one for after the empire's expansion.
inline std::string layouts_file() {
  std::string bytes(513'280, '\0');
  const auto object = [&](int number, int kind) {
    return Fields{bytes, 1280 + 64 * (200 * 3 + number)}.byte(0, kind).byte(1, 1);
  };
  object(0, 1).byte(24, 1).byte(30, 1).byte(31, 11);
  object(1, 1).byte(24, 2).byte(25, 1).byte(26, 4).word(28, 800).byte(30, 12).byte(42, 15);
  object(1, 1).word(52, 1 << 15).word(56, 1 << 12 | 1 << 15);
  object(2, 5).byte(26, 4);
  object(3, 1).byte(24, 2).byte(25, 2).byte(26, 7).byte(27, 1).byte(30, 10).word(54, 1 << 10);
  object(4, 1).byte(24, 3).byte(26, 9);
  return bytes;
}

inline std::string strings_file(const std::map<int, std::vector<std::string>>& groups) {
  std::string bytes(8028, '\0');
  for (const auto& [number, strings] : groups) {
    Fields{bytes, 28 + 8 * number}.number(0, count_of(bytes) - 8028).number(4, 1);
    for (const std::string& string : strings) bytes += string + '\0';
  }
  return bytes;
}

/// Each entry is a title and a body.
inline std::string messages_file(const std::map<int, std::array<std::string, 2>>& entries) {
  std::string bytes(32'024 + 16, '\0');
  for (const auto& [number, texts] : entries) {
    for (const int part : {0, 1}) {
      Fields{bytes, 24 + 80 * number}.number(68 + 8 * part, count_of(bytes) - 32'024);
      bytes += texts[part] + '\0';
    }
  }
  return bytes;
}

/// A `c3_model.txt` with these rows' values, and plain ones in all the others.
inline std::string model_file(std::map<int, std::string> buildings = {},
                              std::map<int, std::string> houses = {}) {
  std::string text = "Notes, with {braces}\r\nALL BUILDINGS,,\r\n";
  for (int type = 0; type < 130; ++type) {
    buildings.try_emplace(type, "10,0,0,0,0,5,0,0");
    text += fmt::format("{},Building {},{{,{},}}\r\n", type, type, buildings[type]);
  }
  text += "ALL HOUSES,,\r\n";
  for (int level = 0; level < 20; ++level) {
    houses.try_emplace(level, "-9,9,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,5,20,1");
    text += fmt::format("House {},{{,{},,,0.25\r\n", level + 1, houses[level]);
  }
  return text;
}

}  // namespace limes::import::caesar3::made
