#include "import/caesar3/formats/affairs.hpp"

#include "import/common/checker.hpp"

namespace limes::import::caesar3 {
namespace {

constexpr int most_denarii = 500'000'000;
constexpr int most_years_played = 30'000;

SavedDate read_date(Bytes date, int start_year, Checker& check) {
  return {check.within("its year", date.i32(12), start_year, start_year + most_years_played),
          check.within("its month", date.i32(8), 0, 11),
          check.within("its day", date.i32(4), 0, 15),
          check.within("its tick", date.i32(0), 0, SavedDate::ticks_per_day - 1)};
}

void read_money(Bytes city, Affairs& affairs, Checker& check) {
  affairs.treasury = check.within("its treasury", city.i32(18'080), -most_denarii, most_denarii);
  affairs.tax_rate = check.within("its tax rate", city.i32(18'076), 0, 100);
  affairs.wage = check.within("its wage", city.i32(29'016), 0, 100);
  affairs.rome_wage = check.within("Rome's wage", city.i32(29'020), 0, 100);
  affairs.months_in_debt = city.i32(35'256);
  affairs.rank = check.within("the governor's rank", city.i32(35'168), 0, highest_rank);
  affairs.salary = check.count("the governor's salary", city.i32(29'160));
  affairs.savings = check.within("the governor's savings", city.i32(35'172), 0, most_denarii);
}

void read_people(Bytes city, Affairs& affairs, Checker& check) {
  affairs.health = check.within("its health", city.i32(18'092), 0, 100);
  affairs.census = city.row<std::int16_t, age_count>(27'736);
  for (int& people : affairs.census) people = std::max(0, people);
  for (int sector = 0; sector < sector_count; ++sector) {
    const int priority = city.i32(28'812 + 20 * sector);
    affairs.labour_priorities[sector] = check.within("a labour priority", priority, 0, 9);
  }
}

void read_standing(Bytes city, Affairs& affairs, Checker& check) {
  affairs.ratings = city.row<std::int32_t, 4>(34'844);
  for (int& rating : affairs.ratings) rating = check.within("a rating", rating, 0, 100);
  affairs.years_of_peace = check.count("its years of peace", city.i32(35'696));
  affairs.already_won = city.i32(35'304) != 0;
}

GoodRecord read_good(Bytes city, Bytes prices, int good, Checker& check) {
  const int policy = check.within("a trade policy", city.i16(28'254 + 2 * good), 0, 2);
  return {.policy = static_cast<TradePolicyRecord>(policy),
          .reserve = check.count("a reserve of goods", city.i16(28'286 + 2 * good)),
          .hoarded = city.i32(28'712 + 4 * good) != 0,
          .shut_down = city.i16(28'318 + 2 * good) != 0,
          .import_price = check.within("a price", prices.i32(8 * good), 0, 10'000),
          .export_price = check.within("a price", prices.i32(8 * good + 4), 0, 10'000)};
}

GodRecord read_god(Bytes city, int god, Checker& check) {
  return {.mood = check.within("a god's mood", city.i8(35'053 + god), 0, 127),
          .wrath = check.within("a god's wrath", city.i8(35'058 + god), 0, 127),
          .has_blessed = city.i8(35'063 + god) != 0,
          .has_cursed = city.i8(35'068 + god) != 0,
          .months_since_festival =
              check.count("the months since a festival", city.i32(35'088 + 4 * god))};
}

std::optional<FestivalRecord> read_festival(Bytes city, Checker& check) {
  const int size = check.within("a festival's size", city.i32(35'344), 0, festival_sizes);
  if (size == 0) return std::nullopt;
  return FestivalRecord{size - 1,
                        check.within("a festival's god", city.i32(35'352), 0, god_count - 1),
                        std::clamp(city.i32(35'348), 1, 12)};
}

WalkerRecords read_walkers(Bytes walkers) {
  constexpr int walker_count = 1000;
  WalkerRecords read;
  for (int number = 1; number < walker_count; ++number) {
    const Bytes fields = walkers.record(number, 128);
    if (fields.u8(14) != 1) continue;
    const int kind = fields.u8(10);
    if (kind >= walker::first_animal && kind <= walker::last_animal) {
      read.animals.push_back({kind - walker::first_animal, {fields.u8(20), fields.u8(21)}});
    } else if (kind >= walker::first_attacker && kind <= walker::last_attacker) {
      ++read.attackers;
    } else if (kind < walker::javelin_man || kind > walker::legionary) {
      ++read.townsfolk;
    }
  }
  return read;
}

}  // namespace

Result<Affairs> read_affairs(const Pieces& save, int start_year) {
  const Bytes city = save[Piece::city];
  Checker check;
  Affairs affairs{.date = read_date(save[Piece::date], start_year, check)};
  read_money(city, affairs, check);
  read_people(city, affairs, check);
  read_standing(city, affairs, check);
  for (int good = 1; good < good_slots; ++good) {
    affairs.goods[good] = read_good(city, save[Piece::prices], good, check);
  }
  for (int god = 0; god < god_count; ++god) affairs.gods[god] = read_god(city, god, check);
  affairs.festival = read_festival(city, check);
  affairs.walkers = read_walkers(save[Piece::walkers]);
  return check.verdict(affairs);
}

}  // namespace limes::import::caesar3
