#pragma once

#include "city/rules/content.hpp"

/// What governors aim at. rules/city/governors.toml explains the fields.
namespace limes::city {

/// What a focus may care more or less about.
LIMES_ENUM(Interest, none, culture, industry, defence)

/// G-GOV-1.
struct Focus {
  std::string key;
  bool grows = true;
  LevelId aim{0};
  int tax_rate = 0;
  int culture = 100;
  int industry = 100;
  int defence = 100;
};
LIMES_FIELDS(Focus, key, grows, aim, tax_rate, culture, industry, defence)

/// Something that a governor sees that the town has enough of.
struct Amenity {
  std::string key;
  std::vector<TypeId> buildings;
  bool one_of_each = false;
  bool vital = false;
  Interest interest = Interest::none;
  std::optional<LevelId> level;
  int from = 0;
  int people_each = 0;
  int reach = 0;
};
LIMES_FIELDS(Amenity, key, buildings, one_of_each, vital, interest, level, from, people_each, reach)

struct GoverningRules {
  Id<Focus> focus;
  int open_population = 0;
  int spare_room = 0;
  int spare_food = 0;
  int longest_commute = 0;
  int longest_rest = 0;
  int people_per_denarius_kept = 0;
  int credit = 0;
  int wealthy = 0;
  int highest_tax = 0;
  int good_sentiment = 0;
  int least_favour = 0;
  int payback_years = 0;
  int people_per_export = 0;
  int loads_kept = 0;
  int people_per_tower = 0;
};
LIMES_FIELDS(GoverningRules, focus, open_population, spare_room, spare_food, longest_commute,
             longest_rest, people_per_denarius_kept, credit, wealthy, highest_tax, good_sentiment,
             least_favour, payback_years, people_per_export, loads_kept, people_per_tower)

}  // namespace limes::city
