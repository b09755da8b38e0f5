#include "import/civ3/rules/draft.hpp"
#include "import/civ3/rules/race.hpp"

namespace limes::import::civ3 {
namespace {

using empire::Civilization;
using empire::Government;
using empire::GovernmentId;

/// For each of the file's levels of corruption, g of E-ECON-4 and b of E-ECON-5.
constexpr std::array<int, 6> distance_percents{75, 100, 100, 150, 200, 100};
constexpr std::array<int, 6> ideal_thousandths{100, 100, 0, 0, 0, 0};
constexpr int communal = 5;

/// These follow the colours of our own civilizations.
constexpr std::array<std::string_view, 20> further_colours{
    "#ff9e80", "#00707a", "#6b7a1f", "#d81b8c", "#9fd3ff", "#5a2d82", "#c9a36a",
    "#00d05a", "#8a99a8", "#a8440f", "#ffe9a0", "#13365c", "#ff5a6e", "#6a6aff",
    "#184d2b", "#c7f0ff", "#a07890", "#b58a00", "#00e0e0", "#ffc4dd"};

void convert_government(const Entry& entry, Government& government) {
  constexpr int tile_cap = 2;
  const Entry rest = entry.at(entry.after_list(392, 12));
  const int corruption = entry.figure(376, 0, communal);
  if (entry.i32(16) != 0) government.tile_cap = tile_cap;
  government.commerce_bonus = entry.i32(20) != 0 ? 1 : 0;
  government.distance_percent = distance_percents[corruption];
  government.ideal_thousandths = ideal_thousandths[corruption];
  government.hurrying = static_cast<empire::Hurrying>(rest.figure(0, 0, 2));
  government.police = rest.figure(12, 0, 10);
  government.tech = rest.tech(20);
  government.weary = rest.i32(64) > 0;
  const bool all_free = rest.i32(44) == -1;
  government.unit_upkeep = all_free ? 0 : rest.figure(60, 0, 10);
  for (const Id<empire::Tier> tier : entry.draft.rules.tiers.ids()) {
    government.free_units.push_back(rest.figure(48 + 4 * std::min(tier.value, 2), 0, 1000));
  }

  entry.keep_flag("government_pays_no_upkeep", entry.i32(8) == 0 && entry.i32(4) == 0);
  entry.keep_flag("government_communal", corruption == communal);
  rest.keep_number("government_assimilation", 4);
  rest.keep_number("government_draft_limit", 8);
  rest.keep_number("government_science_cap", 24, 10);
  rest.keep_number("government_worker_speed", 28, 2);
  if (!all_free) rest.keep_number("government_free_units", 44);
  rest.keep_flag("government_high_weariness", rest.i32(64) > 1);
  rest.keep_flag("government_xenophobic", rest.i32(68) != 0);
  rest.keep_flag("government_resettlement", rest.i32(72) != 0);
}

void convert_people(const File& file, const Record& race, Civilization& people, Draft& draft) {
  const Entry titles{titles_of(race), draft, people.key, country_of(race)};
  const Entry habits = titles.at(titles.from(208 + 520 * count_of(file.records("ERAS"))));
  people.name = titles.name.empty() ? people.key : titles.name;
  people.leader = titles.text(0, 32);
  for (const Record& city : race.list(0, 24)) {
    if (std::string name = city.text(0, 24); !name.empty()) {
      people.cities.push_back(std::move(name));
    }
  }
  if (people.cities.empty()) people.cities.push_back(people.name);
  people.traits = traits_in(draft.rules, Bits(habits.i32(52)));
  for (int place = 0; place < 4; ++place) {
    if (const auto tech = habits.tech(36 + 4 * place)) people.techs.add(*tech);
  }

  draft.keep("people_ruler_title", people.key, titles.text(32, 24));
  draft.keep("people_adjective", people.key, titles.text(88, 40));
  draft.keep("people_noun", people.key, titles.text(168, 40));
  habits.keep_number("people_culture_group", 0, -1);
  habits.keep_flag("people_female_ruler", habits.i32(4) == 1);
  habits.keep_number("people_aggression", 12);
  habits.keep_key("people_shunned_government", 20, draft.numbers.governments);
  habits.keep_key("people_favourite_government", 24, draft.numbers.governments);
}

}  // namespace

void convert_governments(const File& file, Draft& draft) {
  Table<Government>& governments = draft.rules.governments;
  std::optional<GovernmentId> first;
  std::optional<GovernmentId> anarchy;
  for (const GovernmentId id : governments.ids()) {
    const Record& record = file.records("GOVT")[id.index()];
    convert_government({record, draft, governments[id].key, record.text(24, 64)}, governments[id]);
    if (record.i32(0) != 0 && !first) first = id;
    if (record.i32(4) != 0 && !anarchy) anarchy = id;
  }
  if (!first) first = row_nearest(governments, anarchy == GovernmentId{0} ? 1 : 0);
  if (!anarchy || anarchy == first) {
    anarchy = draft.add_stand_in(governments, "government", "Anarchy",
                                 draft.ours.governments[draft.ours.revolution.anarchy]);
  }
  draft.rules.start.government = *first;
  draft.rules.revolution.anarchy = *anarchy;
}

void convert_peoples(const File& file, Draft& draft) {
  Table<Civilization>& peoples = draft.rules.civilizations;
  Civilization& barbarians = peoples.front();
  const Civilization& ours = draft.ours.civilizations[draft.ours.barbarians.civilization];
  barbarians.name = ours.name;
  barbarians.colour = ours.colour;
  barbarians.barbarian = true;
  draft.rules.barbarians.civilization = peoples.id_of(barbarians);
  for (const empire::CivilizationId id : peoples.ids()) {
    if (peoples[id].barbarian) continue;
    convert_people(file, file.records("RACE")[id.index()], peoples[id], draft);
    peoples[id].colour = unused_colour(draft);
  }
}

IdSet<empire::Trait> traits_in(const empire::Rules& rules, Bits bits) {
  IdSet<empire::Trait> traits;
  for (std::size_t place = 0; place < trait_keys.size(); ++place) {
    const std::optional<empire::TraitId> trait = rules.traits.find(trait_keys[place]);
    if (bits[place] && trait) traits.add(*trait);
  }
  return traits;
}

std::string unused_colour(const Draft& draft) {
  const auto is_unused = [&](std::string_view colour) {
    return std::ranges::count(draft.rules.civilizations, colour, &Civilization::colour) == 0;
  };
  for (const Civilization& ours : draft.ours.civilizations) {
    if (is_unused(ours.colour)) return ours.colour;
  }
  const auto* further = std::ranges::find_if(further_colours, is_unused);
  return std::string(further != further_colours.end() ? *further : further_colours.back());
}

}  // namespace limes::import::civ3
