#include "game/invariants.hpp"

#include "empire/state/invariants.hpp"
#include "game/campaign/scouting.hpp"
#include "game/guide/steps.hpp"

namespace limes::game {
namespace {

/// Far past any real game, and far enough from the largest int that no sum overflows.
constexpr int most_counted = 1'000'000'000;

bool has_the_parts_of_its_mode(const Game& game) {
  const bool campaign = game.mode == Mode::campaign;
  return game.empire.has_value() == (campaign || game.mode == Mode::empire) &&
         (game.empire || game.borders.empty()) && game.campaign.has_value() == campaign &&
         game.city.has_value() == (game.mode == Mode::city) &&
         (game.city || (!game.scenario && !game.mission)) &&
         game.siege.has_value() == (game.mode == Mode::siege);
}

void check_standing_orders(const siege::Rules& rules, const StandingOrders& orders, Rect ground,
                           Faults& faults) {
  for (const Fitting& fitting : orders.fittings) {
    faults.expect(rules.works.contains(fitting.kind) &&
                      rules.works[fitting.kind].form == siege::WorkForm::oil,
                  fitting.kind, "is no work that stands on a wall");
    faults.expect(ground.contains(fitting.at), fitting.at, "is outside the town");
  }
  for (const Station& station : orders.stations) {
    faults.expect(ground.contains(station.at), station.at, "is outside the town");
    faults.within(station.sally, 0, siege::longest_side);
  }
}

void check_town(const Game& game, const empire::City& city, const Town& town, Faults& faults) {
  faults.expect(town.city == city.id, town.city, "is not the city in the same place of the list");
  faults.expect(town.owner == city.owner, town.owner, "is not the city's owner");
  faults.within(town.granted_size, 1, city.greatest_size);
  if (town.report) {
    faults.each_within(0, most_counted, town.report->denarii_carried, town.report->culture_carried);
    empire::check_boon(town.report->boon, faults);
  }
  check_invariants(game.rules.city, town.streets, faults);
  faults.expect(town.streets.keep.has_value(), town.streets.keep, "is missing");
  check_standing_orders(game.rules.siege, town.orders, town.streets.bounds(), faults);
}

void check_campaign(const Game& game, Faults& faults) {
  const Campaign& campaign = *game.campaign;
  const auto& cities = game.empire->cities;
  if (!faults.expect(campaign.towns.size() == cities.size(), campaign.towns,
                     "must have one town for each city")) {
    return;
  }
  auto town = campaign.towns.begin();
  for (const empire::City& city : cities) check_town(game, city, *town++, faults);
}

void check_record(const Game& game, const SiegeRecord& record, Faults& faults) {
  for (const auto* side : {&record.attacker, &record.defender}) {
    faults.expect(side->has_value() == game.campaign.has_value(), *side,
                  "must be given in a campaign, and only there");
  }
  siege::check_battle(game.rules.siege, record.battle, faults);
}

}  // namespace

void check_invariants(const Game& game, Faults& faults) {
  if (!faults.expect(has_the_parts_of_its_mode(game), game.mode, "does not fit the game's parts")) {
    return;
  }
  if (game.empire) {
    const empire::State& empire = *game.empire;
    check_invariants(game.rules.empire, empire, faults);
    faults.expect(empire.sieges == game.campaign.has_value(), empire.sieges,
                  "must be set in a campaign, and only there");
    // One command does all that follows from it, so no game rests half way through either.
    faults.expect(!empire.assault, empire.assault, "was left unfought");
    faults.expect(empire.wall_hits.empty(), empire.wall_hits, "have not reached the walls");
    faults.expect(empire.winner || empire::whose_turn(empire), empire.turn, "was left unclosed");
    check_history(empire, game.borders, faults);
  }
  faults.each_within(0, most_counted, game.sieges_fought, game.sieges_taken);
  if (game.guide) check_guide(game, faults);
  if (game.campaign) check_campaign(game, faults);
  if (game.city) {
    check_invariants(game.rules.city, *game.city, faults);
    check_standing_orders(game.rules.siege, game.orders, game.city->bounds(), faults);
  }
  if (game.siege) check_invariants(game.rules.siege, *game.siege, faults);
  for (const SiegeRecord& record : game.replays) check_record(game, record, faults);
  for (const ScoutedTown& town : game.scouted) check_scouted(game, town, faults);
}

}  // namespace limes::game
