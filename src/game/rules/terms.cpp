#include "game/rules/terms.hpp"

namespace limes::game {
namespace {

constexpr int most_denarii = 1'000'000;
constexpr int most_loads = 400;

void check_terms(const RouteTerms& routes, Faults& faults) {
  faults.within(routes.most_partners, 0, 16);
  faults.within(routes.land_cost, 0, most_denarii);
  faults.within(routes.sea_cost, 0, most_denarii);
  faults.within(routes.loads_per_size, 1, 10);
  faults.within(routes.most_loads, 1, most_loads);
}

void check_terms(const CrownTerms& crown, Faults& faults) {
  faults.within(crown.from_size, 1, 100);
  faults.within(crown.years_between, 1, 1000);
  faults.within(crown.loads_per_size, 1, 10);
  faults.within(crown.most_loads, 1, most_loads);
  faults.within(crown.months_allowed, 1, 1200);
  faults.within(crown.favour, 0, 100);
}

}  // namespace

void check_terms(const CharterRules& charter, Faults& faults) {
  faults.within(charter.founding_grant, 0, most_denarii);
  faults.within(charter.growth_grant, 0, most_denarii);
  faults.within(charter.denarii_for_gold, 1, 1000);
  faults.within(charter.people_per_size, 1, 10'000);
  const SentimentTerms& sentiment = charter.sentiment;
  for (const int* change : {&sentiment.disorder, &sentiment.resistance, &sentiment.luxury}) {
    faults.within(*change, -30, 30);
  }
  check_terms(charter.routes, faults);
  check_terms(charter.crown, faults);
}

void check_terms(const ReportRules& report, Faults& faults) {
  faults.within(report.denarii_per_gold, 1, most_denarii);
  faults.within(report.culture_percent, 0, 1000);
  faults.within(report.science_percent, 0, 1000);
  faults.within(report.shields_per_load, 0, 100);
  faults.within(report.content_from, 0, 101);
  faults.within(report.unhappy_below, 0, report.content_from);
  faults.within(report.favour_above, 0, 100);
  faults.within(report.relief_per_favour, 0, 10);
  faults.within(report.famine_months, 1, 1000);
}

}  // namespace limes::game
