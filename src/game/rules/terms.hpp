#pragma once

#include "base/faults.hpp"
#include "city/rules/rules.hpp"
#include "empire/rules/rules.hpp"

/// The rules of the charter and the report. rules/campaign/ explains each number.
namespace limes::game {

template <class Row>
using ForEachBuilding = ById<city::BuildingType, std::optional<Id<Row>>>;

struct SentimentTerms {
  int disorder = 0;
  int resistance = 0;
  int luxury = 0;
};
LIMES_FIELDS(SentimentTerms, disorder, resistance, luxury)

struct RouteTerms {
  int most_partners = 0;
  int land_cost = 0;
  int sea_cost = 0;
  int loads_per_size = 0;
  int most_loads = 0;
  IdSet<city::Good> goods;
};
LIMES_FIELDS(RouteTerms, most_partners, land_cost, sea_cost, loads_per_size, most_loads, goods)

struct CrownTerms {
  IdSet<city::Good> for_wonders;
  IdSet<city::Good> for_war;
  int from_size = 0;
  int years_between = 0;
  int loads_per_size = 0;
  int most_loads = 0;
  int months_allowed = 0;
  int favour = 0;
};
LIMES_FIELDS(CrownTerms, for_wonders, for_war, from_size, years_between, loads_per_size, most_loads,
             months_allowed, favour)

struct CharterRules {
  int founding_grant = 0;
  int growth_grant = 0;
  int denarii_for_gold = 0;
  int people_per_size = 0;
  ForEachBuilding<empire::Tech> unlocked_by;
  ForEachBuilding<empire::Improvement> opened_by;
  ForEachBuilding<empire::Resource> worked_with;
  ById<empire::Improvement, std::optional<city::TypeId>> appears_as;
  SentimentTerms sentiment;
  RouteTerms routes;
  CrownTerms crown;
};
LIMES_FIELDS(CharterRules, founding_grant, growth_grant, denarii_for_gold, people_per_size,
             unlocked_by, opened_by, worked_with, appears_as, sentiment, routes, crown)

struct ReportRules {
  int denarii_per_gold = 0;
  int culture_percent = 0;
  int science_percent = 0;
  IdSet<city::Service> schooling;
  int shields_per_load = 0;
  int content_from = 0;
  int unhappy_below = 0;
  int favour_above = 0;
  int relief_per_favour = 0;
  int famine_months = 0;
};
LIMES_FIELDS(ReportRules, denarii_per_gold, culture_percent, science_percent, schooling,
             shields_per_load, content_from, unhappy_below, favour_above, relief_per_favour,
             famine_months)

void check_terms(const CharterRules& charter, Faults& faults);
void check_terms(const ReportRules& report, Faults& faults);

}  // namespace limes::game
