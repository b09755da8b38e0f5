#pragma once

#include <optional>

#include "import/caesar3/formats/numbering.hpp"
#include "import/caesar3/formats/pieces.hpp"

namespace limes::import::caesar3 {

struct SavedDate {
  static constexpr int ticks_per_day = 50;

  int year = 0;
  int month = 0;
  int day = 0;
  int tick = 0;
};

struct GodRecord {
  int mood = 0;
  int wrath = 0;
  bool has_blessed = false;
  bool has_cursed = false;
  int months_since_festival = 0;
};

struct FestivalRecord {
  int size = 0;  ///< From 0, the smallest.
  int god = 0;
  int months_left = 0;
};

enum class TradePolicyRecord : std::uint8_t { none, imports, exports };

struct GoodRecord {
  TradePolicyRecord policy = TradePolicyRecord::none;
  int reserve = 0;
  bool hoarded = false;
  bool shut_down = false;
  int import_price = 0;
  int export_price = 0;
};

struct AnimalRecord {
  int kind = 0;  ///< Sheep, wolf or zebra, from 0.
  Point at;
};

/// Without the soldiers, who are counted with their forts.
struct WalkerRecords {
  int townsfolk = 0;
  int attackers = 0;
  std::vector<AnimalRecord> animals;
};

/// How a saved city stands: all of it that is not on the map.
struct Affairs {
  SavedDate date;
  int treasury = 0;
  int tax_rate = 0;
  int wage = 0;
  int rome_wage = 0;
  int months_in_debt = 0;  ///< Below 0 if it has never been.
  int health = 0;
  std::array<int, age_count> census{};
  std::array<int, sector_count> labour_priorities{};  ///< 1 comes first, and 0 is none.
  std::array<GoodRecord, good_slots> goods{};

  std::array<int, 4> ratings{};  ///< Culture, prosperity, peace and favour.
  int years_of_peace = 0;
  bool already_won = false;
  int rank = 0;
  int salary = 0;
  int savings = 0;

  std::array<GodRecord, god_count> gods{};
  std::optional<FestivalRecord> festival;
  WalkerRecords walkers;
};

Result<Affairs> read_affairs(const Pieces& save, int start_year);

}  // namespace limes::import::caesar3
