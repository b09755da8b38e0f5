#include "import/civ3/rules/draft.hpp"

namespace limes::import::civ3 {
namespace {

using empire::Tech;
using empire::TechId;

constexpr int tech_abilities = 100;

/// A scenario gives a technology no era so that only those who start with it ever have it.
void convert_tech(const Entry& entry, Tech& tech) {
  const std::optional<empire::AgeId> age = entry.draft.find.age(entry.i32(68));
  tech.age = age.value_or(empire::AgeId{0});
  tech.studied = age.has_value();
  tech.required = tech.studied && !entry.bit(tech_abilities, 17);
  tech.cost = tech.studied ? entry.figure(64, 1, 10'000) : std::clamp(entry.i32(64), 1, 10'000);
  for (int place = 0; place < 4 && tech.studied; ++place) {
    if (const auto needed = entry.tech(84 + 4 * place)) tech.needs.add(*needed);
  }
  tech.dry_irrigation = entry.bit(tech_abilities, 1);
  tech.bridges = entry.bit(tech_abilities, 2);
  if (entry.bit(tech_abilities, 13)) tech.safe_water = empire::Depth::sea;
  if (entry.bit(tech_abilities, 14)) tech.safe_water = empire::Depth::ocean;
  entry.keep_abilities(tech_abilities, {{0, "tech_diplomats"},
                                        {3, "tech_ends_disease"},
                                        {4, "tech_draft"},
                                        {5, "tech_mobilization"},
                                        {8, "tech_protection_pacts"},
                                        {9, "tech_passage"},
                                        {10, "tech_alliances"},
                                        {11, "tech_embargoes"},
                                        {12, "tech_double_wealth"},
                                        {15, "tech_map_trading"},
                                        {16, "tech_contact_trading"},
                                        {18, "tech_double_work"},
                                        {19, "tech_untradeable"},
                                        {21, "tech_free_tech"},
                                        {22, "tech_reveals_map"}});
}

/// Our rules allow no technology an earlier age than one that it needs, and no circle of needs.
/// Nobody could ever study one on a circle or behind it, and so it stays.
void straighten_tree(const std::vector<Record>& section, Draft& draft) {
  Table<Tech>& techs = draft.rules.techs;
  const auto note_change = [&](TechId id) { draft.change(section[id.index()].text(0, 32)); };
  IdSet<Tech> reached;
  const auto is_reached = [&](TechId id) { return reached.contains(id); };
  for (bool progress = true; std::exchange(progress, false);) {
    for (const TechId id : techs.ids()) {
      Tech& tech = techs[id];
      if (!std::ranges::all_of(tech.needs, is_reached) || !reached.add(id)) continue;
      progress = true;
      for (const TechId needed : tech.needs) {
        if (techs[needed].age > tech.age) note_change(id);
        tech.age = std::max(tech.age, techs[needed].age);
      }
    }
  }
  for (const TechId id : techs.ids()) {
    if (is_reached(id)) continue;
    note_change(id);
    techs[id].needs.clear();
    techs[id].studied = false;
    techs[id].required = false;
  }
}

}  // namespace

void convert_techs(const File& file, Draft& draft) {
  const std::vector<Record>& section = file.records("TECH");
  for (const TechId id : draft.rules.techs.ids()) {
    const Record& record = section[id.index()];
    Tech& tech = draft.rules.techs[id];
    convert_tech({record, draft, tech.key, record.text(0, 32)}, tech);
  }
  straighten_tree(section, draft);

  const Entry limits = general_rules(file, draft).later;
  empire::ResearchRules& research = draft.rules.research;
  research.least_turns = limits.figure(20, 1, 1000);
  research.most_turns = limits.figure(16, research.least_turns, 1000);
  limits.keep_number("future_tech_cost", 8);

  const std::vector<Record>& sizes = file.records("WSIZ");
  for (std::size_t place = 0; place < std::min(sizes.size(), draft.rules.sizes.size()); ++place) {
    empire::WorldSize& size = draft.rules.sizes[Id<empire::WorldSize>::at(place)];
    const Entry entry{sizes[place], draft, size.key, sizes[place].text(32, 32)};
    size.ideal_cities = entry.figure(0, 1, 200);
    size.research_scale = entry.figure(4, 1, 10'000);
  }
}

}  // namespace limes::import::civ3
