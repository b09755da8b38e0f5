#include "city/rules/rules.hpp"

#include <cassert>

#include "base/schema/toml.hpp"

namespace limes::city {

int band_value(const Bands& bands, int number) {
  int value = bands.front().value;
  for (const Band& band : bands) {
    if (number >= band.from) value = band.value;
  }
  return value;
}

TypeId Rules::type_of(Form form) const {
  const auto found = std::ranges::find(buildings, form, &BuildingType::form);
  assert(found != buildings.end());
  return buildings.id_of(*found);
}

Result<Rules> read_rules(const std::vector<SourceFile>& layers) {
  return read_toml<Rules>(layers, check_rules);
}

}  // namespace limes::city
