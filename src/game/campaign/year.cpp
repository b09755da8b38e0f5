#include "game/campaign/year.hpp"

namespace limes::game {
namespace {

std::optional<Report> report_on(const Rules& rules, const empire::City& city, const Town& town) {
  const std::optional<city::Ledger>& ledger = town.streets.finance.last_year;
  if (town.year != Year::finished || !ledger) return std::nullopt;
  const int price = rules.campaign.report.denarii_per_gold;
  const int denarii = ledger->tribute_from_profit + (town.report ? town.report->carried : 0);
  return Report{.tribute = ledger->tribute_from_profit,
                .gold = std::min(denarii / price, city.size()),
                .carried = denarii % price};
}

}  // namespace

int ticks_left(const Rules& rules, const Town& town) {
  return town.year == Year::running ? city::ticks_left_in_year(rules.city, town.streets) : 0;
}

void run_year(const Rules& rules, Town& town, int ticks) {
  const int left = ticks_left(rules, town);
  if (left == 0) return;
  city::pass_time(rules.city, town.streets, std::min(ticks, left));
  if (ticks >= left) town.year = Year::finished;
}

void finish_year(const Rules& rules, Town& town) {
  run_year(rules, town, ticks_left(rules, town));
}

void finish_every_year(Game& game, const Parallel& parallel) {
  std::vector<Town>& towns = game.campaign->towns;
  parallel(towns.size(), [&](std::size_t index) { finish_year(game.rules, towns[index]); });
}

void open_next_year(Game& game) {
  for (Town& town : game.campaign->towns) {
    empire::City& city = game.empire->cities[town.city];
    town.report = report_on(game.rules, city, town);
    city.tribute = town.report ? town.report->gold : 0;
    town.year = Year::running;
    grant_charter(game, city, town);
  }
}

void grant_charter(const Game& game, const empire::City& city, Town& town) {
  const CharterRules& rules = game.rules.campaign.charter;
  city::grant(town.streets, (city.greatest_size - town.granted_size) * rules.growth_grant);
  town.granted_size = city.greatest_size;

  city::Charter charter{.population_cap = city.size() * rules.people_per_size};
  const empire::Player& owner = game.empire->players[city.owner];
  for (const city::TypeId building : rules.unlocked_by.ids()) {
    const bool siege_work = game.rules.campaign.assault.works[building].has_value();
    if (!owner.knows(rules.unlocked_by[building]) || (siege_work && !town.walled)) {
      charter.withheld.add(building);
    }
  }
  city::set_charter(town.streets, std::move(charter));
}

}  // namespace limes::game
