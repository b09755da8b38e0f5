#pragma once

#include <map>
#include <optional>
#include <vector>

#include "base/result.hpp"
#include "import/common/code_page.hpp"

/// The game's text. No file names its code page, so each reader is told which to assume.
namespace limes::import::caesar3 {

/// `c3.eng` or `c3.rus`, as UTF-8.
struct Strings {
  CodePage letters;
  std::map<int, std::vector<std::string>> groups;

  std::optional<std::string> find(int group, int index) const;
};

/// The words for "new game" tell most languages apart, and overrule the assumption.
Result<Strings> read_strings(std::string_view file, CodePage assumed);

struct MessageEntry {
  std::string title;
  std::string subtitle;
  std::string body;  ///< With its `@` marks as they are.
};

/// `c3_mm.eng` or `c3_mm.rus`: the entries that have any text, as UTF-8.
Result<std::map<int, MessageEntry>> read_messages(std::string_view file, CodePage letters);

}  // namespace limes::import::caesar3
