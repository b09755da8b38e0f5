#include "empire/ai/goals.hpp"

namespace limes::empire::ai {
namespace {

/// What a technology gives, for its cost. In war, soldiers count for more.
int appeal_of(const Council& council, TechId tech) {
  int worth = 2;
  for (const UnitType& type : council.rules.units) {
    if (type.tech == tech) worth += council.at_war() ? 4 : 2;
  }
  for (const Improvement& improvement : council.rules.improvements) {
    if (improvement.tech == tech) worth += improvement.culture > 0 ? 3 : 1;
  }
  // Each civilization has its own leanings, so that they do not all follow one path.
  worth += wrapped(tech.value * 7 + council.view.me().civilization.value * 5, 3);
  return 1000 * worth / council.rules.techs[tech].cost;
}

/// The most science that the treasury can bear for ten turns.
Rates affordable_rates(const View& view, bool studying) {
  constexpr int turns_to_last = 10;
  const auto can_bear = [&](Rates rates) {
    return view.me().gold + turns_to_last * view.budget(rates).net >= 0;
  };
  Rates rates{.science = studying ? std::min(100, view.me().rates.science + Rates::step) : 0};
  // Raising the rate only with gold in hand keeps it from swinging every turn.
  if (studying && view.me().gold < 20 + 8 * count_of(view.me().cities))
    rates.science = view.me().rates.science;
  while (rates.science > 0 && !can_bear(rates)) rates.science -= Rates::step;
  return rates;
}

}  // namespace

void pursue_science(const Council& council) {
  const View& view = council.view;
  if (!view.me().research.tech) {
    const std::vector<TechId> choices = view.tech_choices();
    const auto best = std::ranges::max_element(
        choices, {}, [&](TechId tech) { return appeal_of(council, tech); });
    if (best != choices.end()) council.order(Study{*best});
  }
  const Rates rates = affordable_rates(view, view.me().research.tech.has_value());
  if (rates != view.me().rates) council.order(SetRates{rates});
}

}  // namespace limes::empire::ai
