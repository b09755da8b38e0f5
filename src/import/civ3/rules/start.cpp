#include "import/civ3/rules/draft.hpp"

namespace limes::import::civ3 {
namespace {

using empire::UnitType;
using empire::UnitTypeId;

/// The soldier for huts and for the AI's head start: the most common of the most primitive.
UnitTypeId plain_soldier(Draft& draft) {
  Table<UnitType>& types = draft.rules.units;
  const auto plainness = [&](const UnitType& type) {
    const int builders = type.built_by ? count_of(*type.built_by) : INT32_MAX;
    return std::tuple(type.is_soldier(), builders > 0, !type.tech, builders, -type.cost);
  };
  const auto plainest = std::ranges::max_element(types, {}, plainness);
  if (plainest != types.end() && plainest->is_soldier()) return types.id_of(*plainest);

  const UnitType& ours = draft.ours.units[draft.ours.barbarians.hut_warrior];
  const UnitTypeId id = draft.add_stand_in(types, "unit", "Warrior",
                                           {.attack = ours.attack,
                                            .defence = ours.defence,
                                            .cost = ours.cost,
                                            .troop = ours.troop,
                                            .built_by = IdSet<empire::Civilization>()});
  if (types[id].key != ours.key) {
    draft.likenesses.push_back({"unit/" + types[id].key, "unit/" + ours.key});
  }
  return id;
}

void convert_barbarians(const Entry& general, UnitTypeId soldier) {
  Draft& draft = general.draft;
  const Table<UnitType>& types = draft.rules.units;
  const auto soldier_at = [&](int offset) {
    const std::optional<UnitTypeId> type = general.land_unit(offset);
    return type && types[*type].is_soldier() ? type : std::nullopt;
  };
  empire::BarbarianRules& barbarians = draft.rules.barbarians;
  const std::optional<UnitTypeId> basic = soldier_at(4);
  const std::optional<UnitTypeId> advanced = soldier_at(0);
  barbarians.units.assign(draft.rules.ages.size(), advanced.value_or(basic.value_or(soldier)));
  if (basic) barbarians.units.front() = *basic;
  if (!basic && !advanced) banish_barbarians(draft.rules);
  barbarians.rank = row_nearest(draft.rules.ranks, barbarians.rank.value);
  general.keep_key("barbarian_ship", 8, draft.numbers.units);

  const auto is_settler = [&](UnitTypeId id) { return types[id].founds_cities; };
  const std::vector<UnitTypeId>& starting = draft.rules.start.units;
  const auto settler = std::ranges::find_if(starting, is_settler);
  barbarians.hut_warrior = soldier;
  barbarians.hut_settler = settler != starting.end() ? *settler : soldier;
  if (settler != starting.end()) return;
  std::erase_if(barbarians.huts, [](const empire::HutChance& chance) {
    return chance.find == empire::HutFind::settler || chance.find == empire::HutFind::town;
  });
}

void convert_difficulty(const Entry& entry, const Entry& general, UnitTypeId soldier,
                        empire::Difficulty& level) {
  level.born_content = entry.figure(64, 0, 100);
  level.ai_free_units = entry.figure(88, 0, 100);
  level.ai_free_units_per_city = entry.figure(92, 0, 100);
  level.against_barbarians = entry.figure(96, 0, 1000);
  level.ai_cost = entry.figure(100, 1, 100);
  level.ideal_cities_percent = entry.figure(104, 1, 100);
  const auto give = [&](std::optional<UnitTypeId> type, int count) {
    if (type && count > 0) level.ai_units.push_back({*type, count});
  };
  give(soldier, entry.figure(72, 0, 50) + entry.figure(76, 0, 50));
  give(general.land_unit(120), entry.figure(80, 0, 100));
  give(general.land_unit(124), entry.figure(84, 0, 100));
}

}  // namespace

void convert_start(const File& file, Draft& draft) {
  empire::Rules& rules = draft.rules;
  const Entry general = general_rules(file, draft).first;
  rules.start.gold = general.figure(88, 0, 1'000'000);
  rules.start.units.clear();
  for (const int offset : {120, 124}) {
    if (const auto type = general.land_unit(offset)) rules.start.units.push_back(*type);
  }
  for (empire::Trait& trait : rules.traits) {
    if (trait.unit) trait.unit = general.land_unit(108);
  }

  const UnitTypeId soldier = plain_soldier(draft);
  const Table<empire::Difficulty>& ours = draft.ours.difficulties;
  for (const Id<empire::Difficulty> id : rules.difficulties.ids()) {
    const Record& record = file.records("DIFF")[id.index()];
    empire::Difficulty& level = rules.difficulties[id];
    convert_difficulty({record, draft, level.key, record.text(0, 64)}, general, soldier, level);
    level.hut_barbarians = ours[row_nearest(ours, id.value)].hut_barbarians;
  }
  rules.start.difficulty = row_nearest(rules.difficulties, rules.start.difficulty.value);
  rules.start.ai_difficulty = row_nearest(rules.difficulties, rules.start.ai_difficulty.value);
  convert_barbarians(general, soldier);
}

void banish_barbarians(empire::Rules& rules) {
  rules.barbarians.camp_percent = 0;
  rules.barbarians.spawn_percent = 0;
  rules.barbarians.uprising = 0;
  for (empire::Difficulty& level : rules.difficulties) level.hut_barbarians = 0;
}

}  // namespace limes::import::civ3
