#include "import/civ3/rules/draft.hpp"

namespace limes::import::civ3 {
namespace {

using empire::Improvement;

// The four words of a building's flags.
constexpr int effects = 232;
constexpr int character = 236;
constexpr int small_wonder_effects = 240;
constexpr int wonder_effects = 244;

constexpr int bonus_percent = 50;
constexpr int shields_step_percent = 25;

int cost_in(const Entry& entry, int most) {
  return entry.fitted(std::int64_t{10} * entry.i32(144), 1, most);
}

void convert_conditions(const Entry& entry, Improvement& building) {
  const Lookup& find = entry.draft.find;
  building.cost = cost_in(entry, 100'000);
  building.upkeep = entry.figure(168, 0, 1000);
  building.tech = entry.tech(216);
  building.resources = entry.resources(224, 2);
  building.government = find.government(entry.i32(208));
  building.coastal = entry.bit(character, 0);
  building.by_river = entry.bit(effects, 15);
  building.palace = entry.bit(effects, 0);
  // A captor keeps a city's wonders, and must not gain a second capital by one.
  building.wonder = entry.bit(character, 2) && !building.palace;
  building.one_to_a_realm = entry.bit(character, 3) && !building.palace;
  building.needs = find.improvement(entry.i32(140));
  if (building.needs) entry.keep_number("building_copies_needed", 188, 1);
}

void convert_effects(const Entry& entry, Improvement& building) {
  const Table<empire::Tier>& tiers = entry.draft.rules.tiers;
  building.culture = entry.figure(148, 0, 1000);
  building.calms = entry.figure(176, 0, 1000);
  building.shields_percent = shields_step_percent * entry.figure(204, 0, 40);
  if (entry.bit(effects, 2)) building.science_percent += bonus_percent;
  if (entry.bit(wonder_effects, 4)) building.science_percent += 100;
  if (entry.bit(effects, 4)) building.tax_percent = bonus_percent;
  building.barracks = entry.bit(effects, 1);
  building.courthouse = entry.bit(effects, 8);
  building.granary = entry.bit(effects, 9);
  building.market = entry.bit(effects, 10);
  building.harbour = entry.bit(effects, 20);
  building.salt_water_food = entry.bit(effects, 24) ? 1 : 0;
  building.tile_commerce = entry.bit(wonder_effects, 5) ? 1 : 0;
  building.project = entry.bit(small_wonder_effects, 4);
  building.second_seat = entry.bit(small_wonder_effects, 5) && !building.palace;
  building.walls = entry.i32(152) > 0 && entry.i32(160) > 0;

  const bool past_town = entry.bit(effects, 11);
  const bool past_city = entry.bit(effects, 12);
  if (past_town && past_city) entry.draft.change(entry.name);
  if (past_town || past_city) {
    building.allows_size = tiers[row_nearest(tiers, past_town ? 1 : 2)].from_size - 1;
  }
}

void convert_wonder(const Entry& entry, Improvement& wonder) {
  wonder.realm_calms = entry.figure(172, 0, 10);
  wonder.realm_ship_moves = entry.bit(wonder_effects, 3) ? 1 : 0;
  wonder.free_techs = entry.bit(wonder_effects, 10) ? 2 : 0;
  wonder.council = entry.bit(wonder_effects, 13);
}

/// A wonder that gives cities a granary or barracks does so for the whole realm here.
void convert_grant(const Entry& entry, std::string_view field, int offset, Improvement& building) {
  const std::optional<empire::ImprovementId> id = entry.draft.find.improvement(entry.i32(offset));
  if (!id) return;
  const Improvement& granted = entry.draft.rules.improvements[*id];
  if (building.wonder && (granted.granary || granted.barracks)) {
    building.realm_granary |= granted.granary;
    building.realm_veterans |= granted.barracks;
  } else {
    entry.keep_key(field, offset, entry.draft.numbers.improvements);
  }
}

void keep_the_rest(const Entry& entry, const Improvement& building) {
  const Numbering& numbers = entry.draft.numbers;
  const empire::WarRules& war = entry.draft.rules.war;
  entry.keep_key("building_doubles_happiness_of", 128, numbers.improvements);
  entry.keep_number("building_bombard_defence", 152, building.walls ? war.walls_defence : 0);
  entry.keep_number("building_defence", 160, building.walls ? war.walls_percent : 0);
  entry.keep_number("building_calms_everywhere", 172, building.realm_calms);
  entry.keep_number("building_angers_everywhere", 180);
  entry.keep_number("building_angers", 184);
  entry.keep_number("building_pollution", 200);
  entry.keep_key("building_retired_by", 220, numbers.techs);
  if (entry.bit(effects, 30)) {
    entry.keep_key("building_produces", 260, numbers.units);
    entry.keep_number("building_production_turns", 264);
  }
  entry.keep_abilities(effects, {{3, "building_luxury_bonus"},
                                 {7, "building_resists_propaganda"},
                                 {17, "building_veteran_ships"},
                                 {18, "building_veteran_aircraft"},
                                 {21, "building_air_trade"}});
  entry.keep_abilities(small_wonder_effects, {{0, "building_likelier_leaders"},
                                              {1, "building_builds_armies"},
                                              {3, "building_interest"},
                                              {10, "building_needs_victorious_army"}});
  entry.keep_abilities(wonder_effects, {{8, "building_nuclear_arms"}, {17, "building_tourism"}});
}

/// The traits are ours, but which buildings they make cheap is the file's.
void link_traits(const Entry& entry, empire::ImprovementId id) {
  constexpr std::array<int, trait_keys.size()> links{1, 6, 7, 5, 8, 9, 10, 11};
  const Improvement& building = entry.draft.rules.improvements[id];
  for (std::size_t place = 0; place < links.size(); ++place) {
    const auto trait = entry.draft.rules.traits.find(trait_keys[place]);
    if (!trait || !entry.bit(character, links[place])) continue;
    if (building.wonder || building.one_to_a_realm) {
      entry.draft.keep("building_golden_age_trait", building.key, trait_keys[place]);
    } else {
      entry.draft.rules.traits[*trait].half_price.add(id);
    }
  }
}

void convert_part(const File& file, const Entry& entry, empire::Part& part) {
  part.count = entry.fitted(file.only("RULE").numbers(96)[entry.i32(212)], 1, 10'000);
  part.cost = cost_in(entry, 10'000);
  part.tech = entry.tech(216);
  part.resources = entry.resources(224, 2);
}

void prepare_traits(Draft& draft) {
  Table<empire::Trait>& traits = draft.rules.traits;
  for (empire::Trait& trait : traits) {
    trait.tech.reset();
    trait.half_price.clear();
  }
  draft.add(traits, "trait", "Agrarian", {.centre = {.food = 1}});
}

}  // namespace

void convert_buildings(const File& file, Draft& draft) {
  empire::Rules& rules = draft.rules;
  prepare_traits(draft);
  std::vector<Entry> entries;
  const std::vector<Record>& section = file.records("BLDG");
  for (const Record& record : section) {
    const int number = number_of(record, section);
    const Entry entry{record, draft, draft.numbers.improvements[number], record.text(64, 32)};
    if (const auto part = draft.find.part(number)) convert_part(file, entry, rules.parts[*part]);
    if (!entry.key.empty()) entries.push_back(entry);
  }

  for (const empire::ImprovementId id : rules.improvements.ids()) {
    Improvement& building = rules.improvements[id];
    convert_conditions(entries[id.index()], building);
    convert_effects(entries[id.index()], building);
    if (building.wonder) convert_wonder(entries[id.index()], building);
  }
  const auto walls = std::ranges::find_if(rules.improvements, &Improvement::walls);
  if (walls != rules.improvements.end()) {
    const Entry& entry = entries[walls - rules.improvements.begin()];
    rules.war.walls_defence = entry.figure(152, 0, 1000);
    rules.war.walls_percent = entry.figure(160, 0, 1000);
  }
  for (const empire::ImprovementId id : rules.improvements.ids()) {
    const Entry& entry = entries[id.index()];
    convert_grant(entry, "building_grants_everywhere", 132, rules.improvements[id]);
    convert_grant(entry, "building_grants_on_continent", 136, rules.improvements[id]);
    link_traits(entry, id);
    keep_the_rest(entry, rules.improvements[id]);
  }

  if (std::ranges::any_of(rules.improvements, &Improvement::palace)) return;
  const Improvement& ours = *std::ranges::find_if(draft.ours.improvements, &Improvement::palace);
  draft.add_stand_in(rules.improvements, "improvement", "Palace",
                     {.cost = ours.cost, .culture = ours.culture, .palace = true});
}

}  // namespace limes::import::civ3
