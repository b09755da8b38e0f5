#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace limes {
namespace {

/// The fewest letters to add, drop or replace.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t column = 1; column < row.size(); ++column) {
      const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  text = without_byte_order_mark(text);
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    const std::string_view line = text.substr(0, end);
    lines.push_back(line.substr(0, line.find_last_not_of(" \t") + 1));
    text.remove_prefix(end);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  }
  return lines;
}

std::string suggestion(std::string_view unknown, const std::vector<std::string>& choices) {
  if (choices.empty()) return "";
  constexpr std::size_t longest_compared = 64;
  unknown = unknown.substr(0, longest_compared);
  const auto nearest = std::ranges::min_element(
      choices, {}, [&](const std::string& choice) { return edit_distance(unknown, choice); });
  return fmt::format(R"(; did you mean "{}"?)", *nearest);
}

}  // namespace limes
