#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace limes {

/// Gathers what is wrong with a ruleset or a state.
///
/// A fault points at the field itself, so pass a reference into the checked value and never a
/// copy: its path, and its file and line, are then found from the description of that value.
class Faults {
 public:
  struct Fault {
    const void* address;
    std::size_t size;
    std::string text;
  };

  /// Gives back `holds`, so that a check which depends on it can be skipped.
  template <class Field>
  bool expect(bool holds, const Field& field, std::string_view otherwise) {
    if (!holds) add(&field, sizeof field, otherwise);
    return holds;
  }

  template <class Number>
  bool within(const Number& field, std::int64_t least, std::int64_t most) {
    const bool holds = field >= least && field <= most;
    if (!holds) add(&field, sizeof field, out_of_range(field, least, most));
    return holds;
  }

  template <class... Number>
  void each_within(std::int64_t least, std::int64_t most, const Number&... fields) {
    (within(fields, least, most), ...);
  }

  void add(const void* address, std::size_t size, std::string_view text);

  bool empty() const { return found_.empty(); }
  const std::vector<Fault>& all() const { return found_; }

  static std::string out_of_range(std::int64_t value, std::int64_t least, std::int64_t most);

 private:
  std::vector<Fault> found_;
};

}  // namespace limes
