#include "import/caesar3/formats/buildings.hpp"

#include <fmt/core.h>

#include "import/common/checker.hpp"

namespace limes::import::caesar3 {
namespace {

constexpr int record_count = 2000;
constexpr int units_per_load = 100;

class BuildingsReader {
 public:
  BuildingsReader(const Pieces& save, Rect map) : save_(save), map_(map) {}

  Result<std::vector<BuildingRecord>> read() {
    std::vector<BuildingRecord> buildings;
    for (int number = 1; number < record_count; ++number) {
      const Bytes fields = record(number);
      if (stands(fields) && !is_later_part(fields)) buildings.push_back(building(number));
    }
    return check_.verdict(std::move(buildings));
  }

 private:
  Bytes record(int number) const { return save_[Piece::buildings].record(number, 128); }

  /// Standing or just placed. The other states are waiting to be freed.
  bool stands(Bytes fields) {
    const int state = check_.within("a building's state", fields.u8(0), 0, 6);
    return state == 1 || state == 3;
  }

  static bool is_later_part(Bytes fields) {
    const int kind = fields.i16(10);
    return kind == type::warehouse_bay || kind == type::parade_ground ||
           (kind == type::hippodrome && fields.i16(48) != 0);
  }

  BuildingRecord building(int number) {
    const Bytes fields = record(number);
    BuildingRecord read{
        .type = check_.within("a building's type", fields.i16(10), type::first_house, type::last),
        .variant = fields.i16(12),
        .footprint = {fields.u8(6), fields.u8(7), fields.u8(3), fields.u8(3)},
        .fire_risk = fields.i16(64),
        .damage = fields.i16(62)};
    if (type::is_house(read.type)) {
      read_house(fields, read);
    } else {
      read_workplace(fields, read);
    }
    if (read.type == type::fort) read.soldiers = soldiers_of(number);
    if (read.type == type::hippodrome) read.footprint.width *= 3;
    if (read.type == type::warehouse) read.footprint.width = read.footprint.height = 3;
    if (read.footprint.empty() || !map_.contains(read.footprint)) {
      check_.note_damage(fmt::format("building {} is off the map", number));
    }
    return read;
  }

  /// The game's own sums can leave a stock a little below 0.
  static void read_pantry(Bytes fields, int offset, BuildingRecord& read) {
    for (int slot = 0; slot < count_of(pantry_goods); ++slot) {
      read.units[pantry_goods[slot]] = std::max(0, fields.i16(offset + 2 * slot));
    }
  }

  void read_house(Bytes fields, BuildingRecord& read) {
    read.residents = check_.within("a house's residents", fields.i16(22), 0, 2000);
    read.contentment = fields.i8(126);
    read.kinds_of_food = fields.u8(109);
    read.failing_days = fields.u8(114);
    read.tax_days = fields.u8(70);
    read.service_days = fields.row<std::uint8_t, service_count>(90);
    read_pantry(fields, 74, read);
  }

  void read_workplace(Bytes fields, BuildingRecord& read) {
    read.workers = fields.i16(56);
    read.access = fields.i16(18);
    if (read.type >= type::first_producer) {
      read.progress_percent =
          percent(fields.i16(74), read.type >= type::first_workshop ? 400 : 200);
    }
    if (read.type >= type::first_workshop || read.type == type::barracks) {
      read.input_loads = std::max(0, fields.i16(52));
    }
    if (read.type >= type::first_venue && read.type <= type::last_venue) {
      read.show_days = fields.row<std::uint8_t, 2>(101);
    }
    if (read.type == type::market) read_pantry(fields, 76, read);
    if (read.type == type::granary) read_granary(fields, read);
    if (read.type == type::warehouse) read_bays(fields, read);
    if (read.type == type::granary || read.type == type::warehouse) read_orders(fields, read);
  }

  static void read_granary(Bytes fields, BuildingRecord& read) {
    for (int good = 1; good < good_slots; ++good) {
      read.units[good] = std::max(0, fields.i16(76 + 2 * good));
    }
  }

  void read_bays(Bytes office, BuildingRecord& read) {
    constexpr int bay_count = 8;
    Bytes part = office;
    for (int bay = 0; bay < bay_count; ++bay) {
      part = record(check_.within("a warehouse's next bay", part.i16(50), 1, record_count - 1));
      if (part.i16(10) != type::warehouse_bay) return check_.note_damage("a warehouse lacks a bay");
      const int good = check_.within("a bay's good", part.i16(12), 0, good_slots - 1);
      if (good != 0) read.units[good] += std::max(0, part.i16(52)) * units_per_load;
    }
  }

  void read_orders(Bytes fields, BuildingRecord& read) {
    const int number = check_.within("a store's orders", fields.u8(125), 0, 199);
    const Bytes orders = save_[Piece::storage_orders].record(number, 32);
    read.emptying = orders.u8(9) != 0;
    for (int good = 1; good < good_slots; ++good) {
      const int order = check_.within("a storage order", orders.u8(10 + good), 0, 2);
      read.orders[good] = static_cast<StorageOrder>(order);
    }
  }

  int soldiers_of(int fort) const {
    constexpr int formation_count = 50;
    for (int number = 0; number < formation_count; ++number) {
      const Bytes formation = save_[Piece::formations].record(number, 128);
      if (formation.u8(0) != 0 && formation.i16(6) == fort) return formation.u8(40);
    }
    return 0;
  }

  const Pieces& save_;
  Rect map_;
  Checker check_;
};

}  // namespace

Result<std::vector<BuildingRecord>> read_buildings(const Pieces& save, Rect map) {
  return BuildingsReader(save, map).read();
}

}  // namespace limes::import::caesar3
