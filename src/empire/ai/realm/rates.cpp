#include "empire/ai/goals.hpp"

namespace limes::empire::ai {
namespace {

constexpr int budget_interval = 4;
constexpr int most_luxury = 30;
constexpr int turns_to_save = 12;
constexpr int reserve_per_city = 8;

// Percent of the citizens.
constexpr int many_entertainers = 12;
constexpr int few_entertainers = 3;

bool is_running_dry(const Council& council) {
  constexpr int least_gold = 10;
  constexpr int least_gold_per_city = 2;
  return council.view.me().gold <= least_gold + least_gold_per_city * council.city_count();
}

/// Luxuries put entertainers back to work, and are cut again once hardly any are left.
int luxury_rate(const Council& council) {
  const View& view = council.view;
  int citizens = 0;
  int entertainers = 0;
  for (const CityId id : view.me().cities) {
    citizens += view.city(id)->size();
    entertainers += view.city(id)->specialists(Specialist::entertainer);
  }
  const int idle = percent(entertainers, citizens);
  const int rate = view.me().rates.luxury;
  if (idle >= many_entertainers) return std::min(rate + Rates::step, most_luxury);
  return idle <= few_entertainers ? std::max(rate - Rates::step, 0) : rate;
}

}  // namespace

void set_rates(Council& council) {
  const View& view = council.view;
  const int gold = view.me().gold;
  const bool due = council.every(budget_interval);
  if (!due && !is_running_dry(council)) return;

  Rates rates = view.me().rates;
  if (due) {
    rates.luxury = luxury_rate(council);
    rates.science = std::min(rates.science + 2 * Rates::step, 100 - rates.luxury);
  }
  if (!view.me().research.tech) rates.science = 0;

  // The most science that still builds up a reserve for upgrades and trade.
  const int reserve = reserve_per_city * (council.city_count() - 1);
  while (rates.science > 0 && gold + turns_to_save * view.budget(rates).net < reserve) {
    rates.science -= Rates::step;
  }
  if (rates != view.me().rates) council.order(SetRates{rates});
}

}  // namespace limes::empire::ai
