#include <bit>
#include <cmath>

#include "import/civ3/rules/draft.hpp"

namespace limes::import::civ3 {
namespace {

using empire::UnitType;
using empire::UnitTypeId;

constexpr int abilities = 132;
constexpr int special_orders = 168;
constexpr int worker_orders = 172;
constexpr int sea_domain = 1;
constexpr int army_bit = 18;
constexpr int leader_bit = 19;

/// None where every civilization may. Leaders and armies come of events that we do not have.
std::optional<IdSet<empire::Civilization>> builders_of(const Entry& entry) {
  constexpr int nations_in_a_word = 32;
  IdSet<empire::Civilization> builders;
  if (entry.bit(abilities, army_bit) || entry.bit(abilities, leader_bit)) return builders;
  const int nations = std::min(nations_in_a_word, count_of(entry.draft.rules.civilizations));
  for (int nation = 1; nation < nations; ++nation) {
    if (entry.bit(140, nation)) builders.add({nation});
  }
  if (count_of(builders) == nations - 1) return std::nullopt;
  return builders;
}

void convert_unit(const Entry& entry, UnitType& type) {
  type.sails = entry.i32(152) == sea_domain;
  type.built_by = builders_of(entry);
  type.attack = entry.figure(92, 0, 1000);
  type.defence = entry.figure(84, 0, 1000);
  type.bombard = entry.figure(68, 0, 1000);
  type.moves = entry.figure(108, 1, 100);
  const bool is_for_sale = !type.built_by || !type.built_by->empty();
  type.cost = is_for_sale ? entry.figure(80, 1, 100'000) : std::clamp(entry.i32(80), 1, 100'000);
  type.citizens = entry.figure(100, 0, 10);
  type.tech = entry.tech(112);
  type.resources = entry.resources(120, 3);
  type.engine = type.bombard > 0 && entry.bit(special_orders, 4);
  if (type.sails) {
    type.capacity = entry.figure(76, 0, 100);
  } else {
    type.wheeled = entry.bit(abilities, 0);
    type.founds_cities = entry.bit(worker_orders, 1);
    type.works =
        entry.bit(worker_orders, 2) || entry.bit(worker_orders, 5) || entry.bit(worker_orders, 6);
  }

  const UnitType& like = nearest_unit(entry.draft.ours, type);
  type.troop = like.troop;
  if (like.key != type.key) {
    entry.draft.likenesses.push_back({"unit/" + type.key, "unit/" + like.key});
  }
}

void keep_abilities_of_unit(const Entry& entry, const UnitType& type) {
  entry.keep_abilities(abilities, {{1, "unit_foot"},
                                   {2, "unit_blitz"},
                                   {4, "unit_all_terrain_as_road"},
                                   {6, "unit_amphibious"},
                                   {10, "unit_immobile"},
                                   {11, "unit_sinks_at_sea"},
                                   {12, "unit_sinks_on_ocean"},
                                   {15, "unit_golden_age"},
                                   {17, "unit_hidden_nationality"},
                                   {army_bit, "unit_army"},
                                   {leader_bit, "unit_leader"},
                                   {27, "unit_lethal_on_land"},
                                   {28, "unit_lethal_at_sea"},
                                   {29, "unit_king"}});
  entry.keep_abilities(special_orders, {{0, "unit_may_load"},
                                        {1, "unit_may_unload"},
                                        {2, "unit_may_airlift"},
                                        {3, "unit_may_pillage"},
                                        {8, "unit_may_upgrade"},
                                        {9, "unit_may_capture"},
                                        {18, "unit_may_enslave"}});
  entry.keep_abilities(worker_orders, {{0, "unit_builds_colonies"},
                                       {3, "unit_builds_railways"},
                                       {10, "unit_clears_damage"},
                                       {12, "unit_joins_cities"}});
  // Here a worker does every job, and no other unit does any.
  const auto is_exception = [&](int job) { return entry.bit(worker_orders, job) != type.works; };
  entry.keep_flag("unit_some_jobs",
                  std::ranges::any_of(std::array{2, 4, 5, 6, 7, 8, 9}, is_exception));
}

void keep_figures_of_unit(const Entry& entry, const UnitType& type) {
  const Numbering& numbers = entry.draft.numbers;
  entry.keep_flag("unit_zone_of_control", entry.i32(0) != 0);
  if (type.bombard > 0) {
    entry.keep_number("unit_bombard_range", 72, type.engine ? 1 : 0);
    entry.keep_number("unit_rate_of_fire", 104, 1);
  }
  entry.keep_number("unit_land_cargo", 76, type.sails ? entry.i32(76) : 0);
  entry.keep_number("unit_operating_range", 96);
  entry.keep_number("unit_extra_hit_points", 160);
  for (int terrain = 0; terrain < count_of(numbers.terrains); ++terrain) {
    if (entry.u8(188 + terrain) == 0) continue;
    entry.draft.keep("unit_ignores_terrain", type.key, numbers.terrains[terrain]);
  }
  entry.keep_flag("unit_needs_no_support", entry.i32(202) == 0);
  entry.keep_key("unit_enslaves_as", 222, numbers.units);
  entry.keep_number("unit_stealth_targets", 230);

  const Entry last = entry.at(entry.after_list(230, 4));
  last.keep_number("unit_air_defence", 17);
  const float rate = std::bit_cast<float>(last.i32(9));
  if (type.works && rate >= 0 && rate <= 1000 && rate != 1) {
    entry.draft.keep("unit_work_percent", type.key, std::to_string(std::lround(100 * rate)));
  }
}

/// The first type down the file's line of upgrades that our rules let this one become.
std::optional<UnitTypeId> successor_of(const std::vector<Record>& section, const Entry& entry,
                                       UnitTypeId id) {
  const Table<UnitType>& types = entry.draft.rules.units;
  const auto leads_back = [&](std::optional<UnitTypeId> next) {
    while (next && next != id) next = types[*next].replaced_by;
    return next.has_value();
  };
  int number = entry.i32(116);
  constexpr int longest_line = 100;
  for (int hops = 0; hops < longest_line && number >= 0 && number < count_of(section); ++hops) {
    const std::optional<UnitTypeId> next = entry.draft.find.unit(number);
    if (next && types[*next].sails == types[id].sails &&
        types[*next].capacity >= types[id].capacity && !leads_back(next)) {
      return next;
    }
    entry.draft.change(entry.name);
    number = section[number].i32(116);
  }
  return std::nullopt;
}

/// E-WAR-2: a settler becomes two captives, and a worker or an engine stays what it is.
std::vector<UnitTypeId> captives_from(const UnitType& type, UnitTypeId id,
                                      std::optional<UnitTypeId> captive) {
  if (type.sails || type.defence > 0) return {};
  if (type.founds_cities && captive) return {*captive, *captive};
  if (type.works || type.engine) return {id};
  return {};
}

void convert_war(const File& file, Draft& draft) {
  const GeneralRules general = general_rules(file, draft);
  empire::WarRules& war = draft.rules.war;
  war.fortress_percent = general.first.figure(28, 0, 1000);
  war.river_percent = general.first.figure(100, 0, 1000);
  war.fortified_percent = general.first.figure(156, 0, 1000);
  war.upgrade_gold_per_shield = general.later.figure(28, 0, 1000);
  general.first.keep_number("cities_per_army", 12);
  general.first.keep_key("leader_unit", 60, draft.numbers.units);
  general.first.keep_key("army_unit", 64, draft.numbers.units);

  Table<empire::Rank>& ranks = draft.rules.ranks;
  const Table<empire::Rank>& ours = draft.ours.ranks;
  int hit_points = 1;
  for (const empire::RankId id : ranks.ids()) {
    const Record& record = file.records("EXPR")[id.index()];
    const Entry entry{record, draft, ranks[id].key, record.text(0, 32)};
    hit_points = entry.figure(32, hit_points, 100);
    ranks[id].hit_points = hit_points;
    ranks[id].retreat_percent = entry.figure(36, 0, 100);
    const int step = std::min(id.value, count_of(ours) - 2);
    ranks[id].promotion_one_in = ours[row_nearest(ours, step)].promotion_one_in;
  }
  ranks.back().promotion_one_in = 0;
  war.recruit = row_nearest(ranks, war.recruit.value);
  war.trained = row_nearest(ranks, war.trained.value);
}

}  // namespace

void convert_units(const File& file, Draft& draft) {
  convert_war(file, draft);
  Table<UnitType>& types = draft.rules.units;
  const std::vector<Record>& section = file.records("PRTO");
  std::vector<Entry> entries;
  for (const Record& record : section) {
    const std::string& key = draft.numbers.units[number_of(record, section)];
    if (!key.empty() && record.i32(156) == -1) {
      entries.push_back({record, draft, key, record.text(4, 32)});
    }
  }
  for (const UnitTypeId id : types.ids()) convert_unit(entries[id.index()], types[id]);

  const std::optional<UnitTypeId> captive = general_rules(file, draft).first.land_unit(112);
  for (const UnitTypeId id : types.ids()) {
    const Entry& entry = entries[id.index()];
    types[id].replaced_by = successor_of(section, entry, id);
    types[id].captured_as = captives_from(types[id], id, captive);
    keep_abilities_of_unit(entry, types[id]);
    keep_figures_of_unit(entry, types[id]);
  }
}

}  // namespace limes::import::civ3
