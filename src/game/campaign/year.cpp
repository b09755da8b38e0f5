#include "game/campaign/year.hpp"

#include "game/campaign/charter.hpp"
#include "game/campaign/commerce.hpp"
#include "game/campaign/notices.hpp"
#include "game/campaign/report.hpp"

namespace limes::game {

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

void catch_up(const Game& game, Town& town) {
  if (game.empire->players[town.owner].has_played) finish_year(game.rules, town);
}

void finish_every_year(Game& game, const Parallel& parallel) {
  std::vector<Town>& towns = game.campaign->towns;
  parallel(towns.size(), [&](std::size_t index) { finish_year(game.rules, towns[index]); });
}

void open_next_year(Game& game, const Parallel& parallel) {
  std::vector<Town>& towns = game.campaign->towns;
  for (Town& town : towns) {
    const std::optional<Report> report = report_on(game, town);
    if (report) give_notice(game, town, *report);
    town.report = report;
    town.year = Year::running;
  }
  deliver_reports(game);
  parallel(towns.size(), [&](std::size_t index) {
    grant_charter(game, game.empire->cities[towns[index].city], towns[index]);
  });
  offer_routes(game);
  make_requests(game);
}

}  // namespace limes::game
