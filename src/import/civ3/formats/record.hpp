#pragma once

#include <string>
#include <vector>

#include "import/common/bytes.hpp"
#include "import/common/checker.hpp"

namespace limes::import::civ3 {

/// A stretch of a file, whose length is the file's own word and so cannot be trusted. Reading past
/// its end gives zeros, and the checker then refuses the file.
class Record {
 public:
  Record(std::string_view bytes, std::string_view tag, Checker& checker)
      : bytes_(bytes), tag_(tag), checker_(&checker) {}

  int u8(int offset) const { return has(offset, 1) ? Bytes(bytes_).u8(offset) : 0; }
  int i16(int offset) const { return has(offset, 2) ? Bytes(bytes_).i16(offset) : 0; }
  int i32(int offset) const { return has(offset, 4) ? Bytes(bytes_).i32(offset) : 0; }
  Point point(int offset) const { return {i32(offset), i32(offset + 4)}; }

  /// One of the flags that start at an offset, the lowest first.
  bool bit(int offset, int number) const {
    return (u8(offset + number / 8) >> number % 8 & 1) != 0;
  }

  /// In UTF-8, as one line with no blanks around it.
  std::string text(int offset, int length) const;

  /// What follows an offset, counted from 0 again.
  Record from(int offset) const;

  /// The items, each of one length, that follow their count at an offset.
  std::vector<Record> list(int offset, int length) const;
  Record after_list(int offset, int length) const;
  std::vector<int> numbers(int offset) const;

  // These read a file from its front.
  bool empty() const { return bytes_.empty(); }
  bool starts_with(std::string_view tag) const { return bytes_.starts_with(tag); }
  Record take(std::int64_t length, std::string_view tag);
  int take_count(std::string_view tag);

  /// A length word, and that many bytes.
  Record take_sized(std::string_view tag) { return take(take_count(tag), tag); }

  std::string_view whole() const { return bytes_; }
  Checker& checker() const { return *checker_; }

 private:
  bool has(int offset, std::int64_t length) const;
  int count_at(int offset, int length) const;

  std::string_view bytes_;
  std::string_view tag_;
  Checker* checker_;
};

}  // namespace limes::import::civ3
