#include "game/campaign/report.hpp"

#include "city/houses/coverage.hpp"
#include "city/houses/sentiment.hpp"
#include "empire/borders/culture.hpp"
#include "empire/cities/production.hpp"

namespace limes::game {
namespace {

YearFigures figures_of(const Rules& rules, const city::State& streets) {
  const city::Annal& annal = streets.last_annal;
  YearFigures figures{.tribute = streets.finance.last_year->tribute_from_profit,
                      .culture = streets.ratings.culture,
                      .schooling = schooling_of(rules, streets),
                      .favour = streets.ratings.favour,
                      .plague = annal.plague,
                      .famine = annal.hungry_months >= rules.campaign.report.famine_months,
                      .bankrupt = streets.finance.loan > 0};
  if (city::population(streets) > 0) figures.sentiment = city::city_sentiment(rules.city, streets);
  for (const city::Request& request : annal.requests_met) {
    if (!request.good) continue;
    const bool for_wonder = rules.campaign.charter.crown.for_wonders.contains(*request.good);
    (for_wonder ? figures.loads_for_wonders : figures.loads_for_war) += request.amount;
  }
  return figures;
}

void add_gold(const ReportRules& rules, const empire::City& city, Report& report) {
  const int denarii = report.figures.tribute + report.denarii_carried;
  report.boon.gold = std::min(denarii / rules.denarii_per_gold, city.size());
  report.denarii_carried = denarii % rules.denarii_per_gold;
}

void add_culture(const ReportRules& rules, int from_buildings, Report& report) {
  constexpr int parts_of_a_point = 100 * 100;
  const std::int64_t parts =
      std::int64_t{from_buildings} * rules.culture_percent * report.figures.culture +
      report.culture_carried;
  report.boon.culture = static_cast<int>(parts / parts_of_a_point);
  report.culture_carried = static_cast<int>(parts % parts_of_a_point);
}

/// The first of a realm's cities to build such a thing, beginning with the sender.
empire::City& builder_of(Game& game, empire::City& sender,
                         bool (*is_such)(const empire::Rules&, const empire::Item&)) {
  const auto builds_one = [&](const empire::City& city) {
    return city.building && is_such(game.rules.empire, *city.building);
  };
  if (builds_one(sender)) return sender;
  for (const empire::CityId id : game.empire->players[sender.owner].cities) {
    if (builds_one(game.empire->cities[id])) return game.empire->cities[id];
  }
  return sender;
}

}  // namespace

int schooling_of(const Rules& rules, const city::State& streets) {
  const IdSet<city::Service>& services = rules.campaign.report.schooling;
  if (services.empty()) return 0;
  const city::Provision provision = city::provision_of(rules.city, streets);
  int sum = 0;
  for (const Id<city::Service> service : services) {
    sum += city::coverage_of(rules.city, streets, provision, service);
  }
  return sum / count_of(services);
}

std::optional<Report> report_on(const Game& game, const Town& town) {
  if (town.year != Year::finished || !town.streets.finance.last_year) return std::nullopt;
  const ReportRules& rules = game.rules.campaign.report;
  const empire::City& city = game.empire->cities[town.city];
  Report report = town.report.value_or(Report{});
  report.figures = figures_of(game.rules, town.streets);
  const YearFigures& figures = report.figures;
  report.boon = {.stunted = figures.plague || figures.famine};
  empire::Boon& boon = report.boon;
  if (figures.sentiment && *figures.sentiment < rules.unhappy_below) boon.calm = -1;
  // G-REPORT-2: a bankrupt town gives nothing good, but can still do the harm above.
  if (figures.bankrupt) return report;

  add_gold(rules, city, report);
  const int closing_turn = game.empire->turn + 1;
  add_culture(rules, empire::culture_from_buildings(game.rules.empire, city, closing_turn), report);
  boon.science_percent = scaled(rules.science_percent, figures.schooling, 100);
  boon.wonder_shields = figures.loads_for_wonders * rules.shields_per_load;
  boon.soldier_shields = figures.loads_for_war * rules.shields_per_load;
  if (figures.sentiment && *figures.sentiment >= rules.content_from) boon.calm = 1;
  boon.corruption_relief =
      std::max(0, figures.favour - rules.favour_above) * rules.relief_per_favour;
  return report;
}

void deliver_reports(Game& game) {
  auto& cities = game.empire->cities;
  for (const Town& town : game.campaign->towns) {
    if (town.report) cities[town.city].boon = town.report->boon;
  }
  for (empire::City& city : cities) {
    if (const int shields = std::exchange(city.boon.wonder_shields, 0); shields > 0) {
      builder_of(game, city, empire::is_great_work).boon.wonder_shields += shields;
    }
    if (const int shields = std::exchange(city.boon.soldier_shields, 0); shields > 0) {
      builder_of(game, city, empire::is_soldier).boon.soldier_shields += shields;
    }
  }
}

}  // namespace limes::game
