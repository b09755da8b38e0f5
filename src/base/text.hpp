#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace limes {

/// A text file, handed in from outside. The name is for error messages.
struct SourceFile {
  std::string name;
  std::string text;
};

std::string_view without_byte_order_mark(std::string_view text);

/// The lines as an editor shows them: no byte order mark, line ends or trailing blanks.
std::vector<std::string_view> lines_of(std::string_view text);

/// A hint to follow an unknown name, such as `; did you mean "spearman"?`. Empty with no choices.
std::string suggestion(std::string_view unknown, const std::vector<std::string>& choices);

}  // namespace limes
