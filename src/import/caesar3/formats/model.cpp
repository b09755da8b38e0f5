#include "import/caesar3/formats/model.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "base/maths.hpp"
#include "import/caesar3/formats/numbering.hpp"

namespace limes::import::caesar3 {
namespace {

constexpr int building_rows = 130;
using Values = std::vector<int>;

/// The first so many numbers of a row. Spreadsheets leave quotes, blanks and decimals among them.
std::optional<Values> values_in(std::string_view row, int wanted) {
  Values values;
  while (count_of(values) < wanted) {
    const std::size_t start = row.find_first_of("-0123456789");
    if (start == std::string_view::npos) return std::nullopt;
    int value = 0;
    if (std::from_chars(&row[start], row.data() + row.size(), value).ec != std::errc{}) {
      return std::nullopt;
    }
    values.push_back(value);
    row.remove_prefix(std::min(row.find(',', start), row.size()));
  }
  return values;
}

/// Each `{` of a section opens a row. The section is a part of the file, which gives its lines.
Result<std::vector<Values>> rows_in(std::string_view file, std::string_view section,
                                    std::string_view kind, int row_count, int wanted) {
  const auto found = std::ranges::count(section, '{');
  if (found != row_count) {
    return fail(fmt::format("it is {}: it has {} rows of {}, and should have {}",
                            found < row_count ? "truncated or corrupt" : "corrupt", found, kind,
                            row_count));
  }
  std::vector<Values> rows;
  while (count_of(rows) < row_count) {
    section.remove_prefix(section.find('{') + 1);
    std::optional<Values> values =
        values_in(section.substr(0, section.find_first_of("{\r\n")), wanted);
    if (!values) {
      const auto line = std::count(file.data(), section.data(), '\n') + 1;
      return fail(fmt::format("it is truncated or corrupt: line {} should have {} whole numbers",
                              line, wanted));
    }
    rows.push_back(std::move(*values));
  }
  return rows;
}

BuildingRow building_row(const Values& row) {
  return {row[0], row[1], row[2], row[3], row[4], row[5]};
}

/// The game itself ignores the seventh, sixteenth and seventeenth values.
HouseRow house_row(const Values& row) {
  return {row[0],  row[1],  row[2],  row[3],  row[4],  row[5],  row[7],  row[8], row[9],
          row[10], row[11], row[12], row[13], row[14], row[17], row[18], row[19]};
}

}  // namespace

Result<Model> read_model(std::string_view file) {
  const std::size_t buildings_start = file.find("ALL BUILDINGS");
  if (buildings_start == std::string_view::npos) {
    return fail("it is truncated, or not a Caesar III balance table: it lacks ALL BUILDINGS");
  }
  const std::size_t houses_start = file.find("ALL HOUSES", buildings_start);
  if (houses_start == std::string_view::npos) return fail("it is truncated: it lacks ALL HOUSES");

  const auto buildings = rows_in(file, file.substr(buildings_start, houses_start - buildings_start),
                                 "buildings", building_rows, 8);
  if (!buildings) return pass_on(buildings);
  const auto houses = rows_in(file, file.substr(houses_start), "houses", level_count, 20);
  if (!houses) return pass_on(houses);

  Model model;
  for (const Values& row : *buildings) model.buildings.push_back(building_row(row));
  for (const Values& row : *houses) model.houses.push_back(house_row(row));
  return model;
}

}  // namespace limes::import::caesar3
