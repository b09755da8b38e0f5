#include "import/civ3/rules/draft.hpp"

namespace limes::import::civ3 {
namespace {

void convert_tiers(const File& file, const Entry& general) {
  constexpr int largest = 250;
  Table<empire::Tier>& tiers = general.draft.rules.tiers;
  int former = 0;
  for (int place = 0; place < std::min(3, count_of(tiers)); ++place) {
    empire::Tier& tier = tiers[Id<empire::Tier>{place}];
    general.draft.call("tier", tier.key, file.only("RULE").text(32 * place, 32));
    tier.defence = general.figure(132 + 4 * place, 0, 1000);
    if (place > 0) tier.from_size = general.figure(140 + 4 * place, former, largest + place) + 1;
    former = tier.from_size;
  }
}

/// E-BORDER-2: the six names go to the levels of a city.
void convert_culture(const GeneralRules& general) {
  Draft& draft = general.first.draft;
  const std::vector<Record> names = general.first.list(160, 64);
  Table<empire::CultureLevel>& levels = draft.rules.culture_levels;
  const int wanted = count_of(levels);
  if (count_of(names) != wanted) draft.change(general.first.name);
  if (!names.empty()) levels.clear();
  while (count_of(levels) < wanted) {
    const std::string name = names[std::min(levels.size(), names.size() - 1)].text(0, 64);
    draft.add(levels, "culture-level", name);
  }
  draft.rules.borders.multiplier = general.later.i32(0);
  draft.rules.borders.factor = general.later.figure(4, 1, 1'000'000);
  general.later.keep_number("border_multiplier", 0);
}

/// E-CULT-3: the band of the least culture takes all that is below it too.
void convert_resistance(const std::vector<Record>& opinions, Draft& draft) {
  if (opinions.empty()) return;
  empire::LoyaltyRules& loyalty = draft.rules.loyalty;
  loyalty.resistance.clear();
  for (const Record& record : opinions) {
    const Entry entry{record, draft, record.text(0, 64), record.text(0, 64)};
    const int initial = entry.figure(80, 0, 100);
    loyalty.resistance.push_back({entry.figure(68, 0, 100'000), initial});
    if (&record == opinions.data()) {
      loyalty.quelling_points = initial - entry.figure(84, 0, initial);
    }
    entry.keep_number("culture_continued_resistance", 84, initial - loyalty.quelling_points);
    entry.keep_number("culture_propaganda", 64);
  }
  std::ranges::stable_sort(loyalty.resistance, std::greater{},
                           &empire::ResistanceBand::culture_percent);
  loyalty.resistance.back().culture_percent = 0;
}

}  // namespace

void convert_cities(const File& file, Draft& draft) {
  const GeneralRules general = general_rules(file, draft);
  const Entry& first = general.first;
  empire::CityRules& city = draft.rules.city;
  city.hurry_gold_per_shield = first.figure(24, 1, 100);
  city.shields_per_gold = first.figure(48, 1, 100);
  city.hurry_shields_per_citizen = first.figure(52, 1, 100);
  city.food_per_citizen = first.figure(96, 1, 100);
  city.hurry_anger_turns = first.figure(104, 1, 100);
  city.celebration_size = first.figure(128, 1, 1000);
  first.keep_number("riot_chance", 16);
  first.keep_number("draft_anger_turns", 20);
  general.later.keep_number("golden_age_turns", 12);
  convert_tiers(file, first);
  convert_culture(general);
  convert_resistance(file.records("CULT"), draft);
}

}  // namespace limes::import::civ3
