#include "game/campaign/towns.hpp"

#include "empire/cities/improvements.hpp"
#include "game/campaign/charter.hpp"
#include "game/campaign/ground.hpp"
#include "game/campaign/year.hpp"

namespace limes::game {
namespace {

/// G-GOV-1.
void appoint_governor(const Rules& rules, Town& town) {
  city::apply_one(rules.city, town.streets, city::AppointGovernor{rules.city.governing.focus});
}

Town found_town(const Game& game, const empire::City& city) {
  const Rules& rules = game.rules;
  city::Scenario scenario =
      city::make_scenario(rules.city, landscape_at(rules, *game.empire, city.at));
  scenario.name = city.name;
  scenario.start_year = empire::year_of(rules.empire, game.empire->turn);
  scenario.funds = 0;

  Town town{.city = city.id,
            .owner = city.owner,
            .granted_size = city.greatest_size,
            .streets = city::start(rules.city, scenario).value()};
  city::grant(town.streets, rules.campaign.charter.founding_grant);
  appoint_governor(rules, town);
  grant_charter(game, city, town);
  return town;
}

/// G-YEAR-1: the year ends under the old owner, and nobody gets its report.
void hand_over(const Rules& rules, Town& town, empire::PlayerId owner) {
  finish_year(rules, town);
  town.year = Year::forfeit;
  town.report.reset();
  town.owner = owner;
  appoint_governor(rules, town);
  const Rect all = town.streets.bounds();
  const Point far_corner{all.right() - 1, all.bottom() - 1};
  city::apply_one(rules.city, town.streets, city::ReserveGround{all.corner(), far_corner, false});
}

}  // namespace

void match_towns_to_cities(Game& game) {
  const auto& cities = game.empire->cities;
  std::vector<Town>& towns = game.campaign->towns;
  std::erase_if(towns, [&](const Town& town) { return !cities.contains(town.city); });

  // Cities are listed in order of founding, so any without a town come last.
  std::size_t place = 0;
  for (const empire::City& city : cities) {
    if (place == towns.size()) towns.push_back(found_town(game, city));
    Town& town = towns[place++];
    if (town.owner != city.owner) hand_over(game.rules, town, city.owner);

    const bool walled = empire::has_a(game.rules.empire, city, &empire::Improvement::walls);
    if (walled && !town.walled) city::raise_walls(game.rules.city, town.streets);
    town.walled = walled;
  }
}

void hand_towns_to_governors(Game& game, empire::PlayerId player) {
  for (Town& town : game.campaign->towns) {
    if (town.owner == player && !town.streets.governor.focus) appoint_governor(game.rules, town);
  }
}

}  // namespace limes::game
