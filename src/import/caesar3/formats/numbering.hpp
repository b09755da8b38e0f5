#pragma once

#include <array>

/// The numbers by which the files name things.
namespace limes::import::caesar3 {

/// Goods count from 1, so slot 0 is unused.
inline constexpr int good_slots = 16;
using ByGood = std::array<int, good_slots>;

/// Only a request can name these.
inline constexpr int money_good = 16;
inline constexpr int troops_good = 17;

/// The goods in the eight slots of a house or a market.
inline constexpr std::array pantry_goods{1, 2, 3, 6, 7, 8, 14, 15};

inline constexpr int god_count = 5;
inline constexpr int sector_count = 9;
inline constexpr int level_count = 20;
inline constexpr int age_count = 100;
inline constexpr int service_count = 18;
inline constexpr int highest_rank = 10;
inline constexpr int festival_sizes = 3;
inline constexpr int months_in_year = 12;

/// The only yearly quotas that a route can have, in loads, from the least.
inline constexpr std::array quota_steps{15, 25, 40};

/// The kinds of walker that are told apart.
namespace walker {
inline constexpr int javelin_man = 11;
inline constexpr int horseman = 12;
inline constexpr int legionary = 13;
inline constexpr int first_attacker = 43;
inline constexpr int last_attacker = 57;
inline constexpr int first_animal = 68;
inline constexpr int last_animal = 70;
}  // namespace walker

/// The types of building whose records are read in a way of their own.
namespace type {
inline constexpr int first_house = 10;
inline constexpr int first_venue = 30;
inline constexpr int hippodrome = 32;
inline constexpr int last_venue = 33;
inline constexpr int legionary_fort = 40;
inline constexpr int javelin_fort = 44;
inline constexpr int cavalry_fort = 45;
inline constexpr int parade_ground = 54;
inline constexpr int fort = 57;
inline constexpr int market = 70;
inline constexpr int granary = 71;
inline constexpr int warehouse = 72;
inline constexpr int warehouse_bay = 73;
inline constexpr int wharf = 76;
inline constexpr int mission_post = 80;
inline constexpr int native_hut = 88;
inline constexpr int native_meeting_hut = 89;
inline constexpr int native_field = 93;
inline constexpr int barracks = 95;
inline constexpr int burning_ruin = 99;
inline constexpr int first_producer = 100;
inline constexpr int first_workshop = 110;
inline constexpr int last = 114;

constexpr bool is_house(int number) {
  return number >= first_house && number < first_house + level_count;
}
}  // namespace type

}  // namespace limes::import::caesar3
