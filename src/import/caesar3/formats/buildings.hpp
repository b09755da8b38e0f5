#pragma once

#include "import/caesar3/formats/numbering.hpp"
#include "import/caesar3/formats/pieces.hpp"

namespace limes::import::caesar3 {

enum class StorageOrder : std::uint8_t { accept, refuse, fetch };

/// One building, put together from all of its records.
struct BuildingRecord {
  int type = 0;
  int variant = 0;  ///< For a fort, its kind of soldier.
  Rect footprint;
  int fire_risk = 0;
  int damage = 0;
  ByGood units{};

  // A house.
  int residents = 0;
  int contentment = 0;
  int kinds_of_food = 0;
  int failing_days = 0;
  int tax_days = 0;
  std::array<int, service_count> service_days{};

  // A workplace.
  int workers = 0;
  int access = 0;
  int progress_percent = 0;
  int input_loads = 0;  ///< A workshop's raw material, or the barracks' weapons.
  std::array<int, 2> show_days{};
  bool emptying = false;
  std::array<StorageOrder, good_slots> orders{};

  int soldiers = 0;
};

/// Those that stand, in the order of their records. Each lies wholly on the map.
Result<std::vector<BuildingRecord>> read_buildings(const Pieces& save, Rect map);

}  // namespace limes::import::caesar3
