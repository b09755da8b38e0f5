#include "siege/text/picture.hpp"

#include <fmt/core.h>

#include "siege/rules.hpp"

namespace limes::siege {
namespace {

std::string name_of_letter(char letter) {
  const bool printable = letter >= ' ' && letter <= '~';
  return printable ? fmt::format(R"("{}")", letter)
                   : fmt::format("the byte 0x{:02X}", static_cast<unsigned char>(letter));
}

/// What is wrong with a row, and in which column.
std::optional<std::pair<int, std::string>> fault_in_row(std::string_view row, int width,
                                                        std::string_view allowed) {
  const std::size_t unknown = row.substr(0, longest_side).find_first_not_of(allowed);
  if (unknown != std::string_view::npos) {
    return std::pair(static_cast<int>(unknown),
                     fmt::format("{} is not one of {}", name_of_letter(row[unknown]), allowed));
  }
  if (count_of(row) > longest_side) {
    return std::pair(longest_side, fmt::format("a board is at most {} cells wide", longest_side));
  }
  if (count_of(row) != width) {
    return std::pair(std::min(count_of(row), width),
                     fmt::format("this row has {} cells, but the first has {}", row.size(), width));
  }
  return std::nullopt;
}

}  // namespace

std::string Picture::place_of(Point at) const {
  return fmt::format("line {}, column {}", first_line + at.y, at.x + 1);
}

Result<Picture> read_picture(std::string_view text, std::string_view allowed) {
  std::vector<std::string_view> rows = lines_of(text);
  while (!rows.empty() && rows.back().empty()) rows.pop_back();
  const auto first = std::ranges::find_if_not(rows, &std::string_view::empty);
  Picture picture{.first_line = 1 + static_cast<int>(first - rows.begin())};
  rows.erase(rows.begin(), first);
  if (rows.empty()) return fail("line 1, column 1: the board is empty");

  for (int y = 0; y < count_of(rows); ++y) {
    if (y == longest_side) {
      return fail(fmt::format("{}: a board has at most {} rows", picture.place_of({0, y}), y));
    }
    if (const auto fault = fault_in_row(rows[y], count_of(rows.front()), allowed)) {
      return fail(fmt::format("{}: {}", picture.place_of({fault->first, y}), fault->second));
    }
  }
  picture.letters = Grid<char>(count_of(rows.front()), count_of(rows));
  for (const Point at : picture.letters.bounds()) picture.letters[at] = rows[at.y][at.x];
  return picture;
}

}  // namespace limes::siege
