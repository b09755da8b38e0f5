#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "base/result.hpp"

/// `c3_model.txt`, the balance table. A row's position alone says what it is.
namespace limes::import::caesar3 {

struct BuildingRow {
  int cost = 0;
  int desirability = 0;
  int step = 0;
  int step_size = 0;
  int range = 0;
  int workers = 0;
};

struct HouseRow {
  int decline_at = 0;
  int grow_at = 0;
  int entertainment = 0;
  int water = 0;
  int gods = 0;
  int education = 0;
  int barber = 0;
  int baths = 0;
  int health = 0;
  int food_kinds = 0;
  int pottery = 0;
  int oil = 0;
  int furniture = 0;
  int wine = 0;
  int prosperity = 0;
  int capacity = 0;
  int tax_multiplier = 0;
};

struct Model {
  std::vector<BuildingRow> buildings;  ///< By type.
  std::vector<HouseRow> houses;        ///< By level.
};

Result<Model> read_model(std::string_view file);

}  // namespace limes::import::caesar3
