#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/describe.hpp"

namespace limes::schema {

/// A line of an error, `file:line: text; suggestion`, taken apart.
struct Mistake {
  std::optional<std::string> file;
  std::optional<int> line;
  std::string text;
  std::optional<std::string> suggestion;
};
LIMES_FIELDS(Mistake, file, line, text, suggestion)

Mistake parts_of_mistake(std::string_view line);

/// Words each mistake with its file, line and field, and leaves out what only follows from another.
class TomlMistakes {
 public:
  /// `lost` is the text that could not be parsed.
  explicit TomlMistakes(std::string lost) : lost_(std::move(lost)) {}

  /// Notes that a file gives this path, at `file:line`.
  void place(const std::string& path, std::string place) { places_[path] = std::move(place); }

  /// A value could not be read. It is blamed on the nearest enclosing place that a file gave.
  void reject(const std::string& path, std::string_view mistake);

  /// The value at this path is not what its author meant, so it is not to be judged.
  void excuse(std::string path) { excused_.push_back(std::move(path)); }

  /// A misspelt name may have been meant for this path, so it is not faulted for being absent.
  void doubt(std::string path) { doubted_.push_back(std::move(path)); }

  /// A value was read, and is wrong.
  void judge(const std::string& path, std::string_view fault);

  bool may_be_lost(std::string_view name) const {
    return !name.empty() && lost_.find(name) != std::string::npos;
  }
  const std::vector<std::string>& lines() const { return lines_; }

 private:
  void add(const std::string& path, std::string_view mistake);

  std::string lost_;
  std::map<std::string, std::string> places_;
  std::vector<std::string> excused_;
  std::vector<std::string> doubted_;
  std::vector<std::string> lines_;
};

}  // namespace limes::schema
