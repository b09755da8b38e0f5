#include "empire/borders/trace.hpp"

#include <fmt/format.h>

#include <boost/json/value.hpp>
#include <set>

#include "base/schema/json.hpp"
#include "base/text.hpp"
#include "empire/borders/claims.hpp"

namespace limes::empire {
namespace tracing {

struct CaseCity {
  int id = 0;
  int owner = 0;
  int x = 0;
  int y = 0;
  std::int64_t culture = 0;
  int founded = 0;
};
LIMES_FIELDS(CaseCity, id, owner, x, y, culture, founded)

struct Case {
  int width = 0;
  int height = 0;
  bool wrap_x = false;
  bool wrap_y = false;
  int border_factor = 0;
  std::vector<std::string> terrain;
  std::vector<CaseCity> cities;
};
LIMES_FIELDS(Case, width, height, wrap_x, wrap_y, border_factor, terrain, cities)

struct Trace {
  std::vector<std::vector<int>> owners;
};
LIMES_FIELDS(Trace, owners)

namespace {

/// A case may carry its expected owners, or notes of any kind.
template <class Struct>
void drop_other_keys(boost::json::value& source) {
  if (!source.is_object()) return;
  boost::json::object known;
  for (const schema::Member& member : schema::type_of<Struct>().members) {
    if (auto* value = source.get_object().if_contains(member.name)) {
      known[member.name] = std::move(*value);
    }
  }
  source = std::move(known);
}

Result<Case> read_case(std::string_view text) {
  auto source = schema::parse_json(text);
  if (!source) return pass_on(source);
  drop_other_keys<Case>(*source);
  auto* cities = source->is_object() ? source->get_object().if_contains("cities") : nullptr;
  if (cities != nullptr && cities->is_array()) {
    for (boost::json::value& city : cities->get_array()) drop_other_keys<CaseCity>(city);
  }

  Case given;
  const Result<> read = schema::read_json(schema::mutable_ref_to(given), *source);
  if (!read) return pass_on(read);
  return given;
}

Result<TileMap<bool>> read_oceans(const MapShape& shape, const std::vector<std::string>& rows) {
  if (count_of(rows) != shape.height) {
    return fail(
        fmt::format("terrain has {} rows, but the height is {}", rows.size(), shape.height));
  }
  TileMap<bool> ocean(shape);
  for (int y = 0; y < shape.height; ++y) {
    const std::string& row = rows[y];
    if (row.find_first_not_of(".cso") != std::string::npos) {
      return fail(fmt::format("terrain[{}] may hold only the letters . c s o", y));
    }
    if (count_of(row) != shape.width / 2) {
      return fail(fmt::format("terrain[{}] has {} tiles, but a width of {} gives {}", y, row.size(),
                              shape.width, shape.width / 2));
    }
    for (int x = y % 2; x < shape.width; x += 2) ocean[{x, y}] = row[x / 2] == 'o';
  }
  return ocean;
}

Result<std::vector<Claimant>> read_claimants(const MapShape& shape,
                                             const std::vector<CaseCity>& cities) {
  std::vector<Claimant> claimants;
  std::set<int> ids;
  TileMap<bool> taken(shape);
  for (const CaseCity& city : cities) {
    const auto fault = [&](std::string_view text) {
      return fail(fmt::format("cities[{}] at ({}, {}) {}", claimants.size(), city.x, city.y, text));
    };
    const Point at{city.x, city.y};
    if (!shape.contains(at)) {
      return fault("is not on a tile: it must be in the map, with x + y even");
    }
    if (std::exchange(taken[at], true)) return fault("shares its tile with another city");
    if (!ids.insert(city.id).second) return fault("shares its id with another city");
    if (city.owner < 0) return fault("has a negative owner");
    if (city.culture < 0) return fault("has negative culture");
    claimants.push_back({city.id, PlayerId{city.owner}, at, city.culture, city.founded});
  }
  return claimants;
}

Result<BorderCase> border_case_from(const Case& given, BorderModel model) {
  for (const int side : {given.width, given.height}) {
    if (side < 2 || side > MapShape::longest_side || side % 2 != 0) {
      return fail(fmt::format("width and height must be even and from 2 to {}, not {}",
                              MapShape::longest_side, side));
    }
  }
  if (given.border_factor < 1) return fail("border_factor must be at least 1");

  const MapShape shape{given.width, given.height, given.wrap_x, given.wrap_y};
  auto ocean = read_oceans(shape, given.terrain);
  if (!ocean) return pass_on(ocean);
  auto claimants = read_claimants(shape, given.cities);
  if (!claimants) return pass_on(claimants);
  return BorderCase{shape, std::move(*ocean), std::move(*claimants), given.border_factor, model};
}

}  // namespace
}  // namespace tracing

Result<std::string> trace_borders(std::string_view case_json, BorderModel model) {
  const auto given = tracing::read_case(case_json);
  if (!given) return pass_on(given);
  const auto borders = tracing::border_case_from(*given, model);
  if (!borders) return pass_on(borders);

  const Owners owners = owners_of(*borders);
  tracing::Trace trace;
  trace.owners.resize(borders->shape.height);
  for (const Point tile : borders->shape.all_tiles()) {
    trace.owners[tile.y].push_back(owners[tile] ? owners[tile]->value : -1);
  }
  return to_json(trace);
}

}  // namespace limes::empire
