#pragma once

#include <map>
#include <memory>

#include "import/civ3/formats/record.hpp"

namespace limes::import::civ3 {

/// A scenario or a save, unpacked and cut into sections. Its records point into it.
class File {
 public:
  static Result<std::unique_ptr<const File>> open(std::string_view bytes);

  File() = default;
  File(const File&) = delete;
  File& operator=(const File&) = delete;

  /// Those of the scenario, or of the one inside a save. None where the section is absent.
  const std::vector<Record>& records(std::string_view tag) const;

  /// The one record of `VER#` or `GAME`, or of a section of a group that the file has.
  const Record& only(std::string_view tag) const { return records(tag).front(); }

  bool has_rules() const { return sections_.contains("BLDG"); }
  bool has_map() const { return sections_.contains("TILE"); }

  /// What follows the scenario in a save.
  const std::optional<Record>& play() const { return play_; }

  /// Whether all that has been read from it so far was there to be read.
  Result<> verdict() const { return checker_.verdict(); }

 private:
  void read();
  void read_sections(Record scenario);
  void expect_records(std::string_view tag, int least);

  std::string bytes_;
  mutable Checker checker_;
  std::map<std::string_view, std::vector<Record>> sections_;
  std::optional<Record> play_;
};

}  // namespace limes::import::civ3
