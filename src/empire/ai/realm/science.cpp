#include "empire/ai/goals.hpp"

namespace limes::empire::ai {
namespace {

int worth_of_buildings(const Council& council, TechId tech) {
  int worth = 0;
  for (const Improvement& improvement : council.rules.improvements) {
    if (improvement.tech != tech) continue;
    worth += 2;
    if (improvement.culture > 0) worth += council.ambition == Ambition::culture ? 4 : 2;
    if (improvement.science_percent > 0) worth += council.ambition == Ambition::science ? 6 : 3;
    if (improvement.project || improvement.council) worth += 6;
  }
  return worth;
}

/// What a technology itself gives toward our ambition.
int worth_of_tech(const Council& council, TechId tech, bool martial) {
  const Rules& rules = council.rules;
  int worth = (rules.techs[tech].required ? 3 : 0) + worth_of_buildings(council, tech);
  for (const UnitType& type : rules.units) {
    if (type.tech == tech) worth += martial ? 6 : 2;
  }
  for (const Part& part : rules.parts) {
    if (part.tech == tech) worth += council.ambition == Ambition::science ? 10 : 4;
  }
  const bool stifled = rules.governments[council.view.me().government].tile_cap.has_value();
  for (const Government& government : rules.governments) {
    if (government.tech == tech) worth += stifled ? 12 : 1;
  }
  return worth;
}

/// For its cost, counting half of what it leads to.
int appeal_of(const Council& council, TechId tech, bool martial) {
  const Table<Tech>& techs = council.rules.techs;
  int worth = 2 * worth_of_tech(council, tech, martial);
  for (const TechId next : techs.ids()) {
    if (techs[next].needs.contains(tech)) worth += worth_of_tech(council, next, martial);
  }
  // Each civilization has its own leanings, so that they have something to trade.
  worth += 3 * wrapped(tech.value * 7 + council.view.me().civilization.value * 5, 4);
  return 1000 * worth / techs[tech].cost;
}

}  // namespace

void pursue_science(Council& council) {
  if (council.view.me().research.tech) return;
  const bool martial = council.ambition == Ambition::conquest || council.at_war();
  const std::vector<TechId> choices = council.view.tech_choices();
  const auto best = std::ranges::max_element(
      choices, {}, [&](TechId tech) { return appeal_of(council, tech, martial); });
  if (best != choices.end()) council.order(Study{*best});
}

}  // namespace limes::empire::ai
