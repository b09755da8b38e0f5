#include "game/campaign/assault.hpp"

#include "game/campaign/year.hpp"
#include "game/defence/stronghold.hpp"

namespace limes::game {
namespace {

siege::Battle plan_assault(const Game& game, const empire::Assault& assault, const Town& town) {
  const Rules& rules = game.rules;
  const empire::State& empire = *game.empire;
  siege::Battle battle =
      stronghold_of(rules, town.streets, town.orders, companies_of(rules, assault.defenders));
  battle.attackers.companies = companies_of(rules, assault.attackers);
  // Grounds take the streams from 0 up, one for each tile.
  battle.seed = derive_seed(empire.seed, -1 - game.sieges_fought);

  const Point site = empire.cities[assault.city].at;
  const Point side = empire::to_logical(empire.world.shape.offset(site, assault.from));
  siege::post_garrison(rules.siege, battle, side);
  siege::post_attackers(rules.siege, battle, side);
  return battle;
}

}  // namespace

void fight_assault(Game& game) {
  const Rules& rules = game.rules;
  empire::State& empire = *game.empire;
  const empire::Assault assault = *empire.assault;
  Town& town = *game.campaign->town_of(assault.city);
  // Its year was only put off (G-YEAR-1): the attackers meet the town as that year left it.
  if (empire.players[town.owner].has_played) finish_year(rules, town);

  siege::State siege = siege::begin(rules.siege, plan_assault(game, assault, town));
  siege::run_to_end(rules.siege, siege);
  const siege::Report report = siege::report_of(rules.siege, siege);
  const empire::AssaultResult result{
      .taken = report.outcome == siege::Outcome::taken,
      .attackers = hit_points_left(rules, assault.attackers, report.attackers),
      .defenders = hit_points_left(rules, assault.defenders, report.defenders)};
  ++game.sieges_fought;
  city::count_the_cost(rules.city, town.streets, toll_of(rules, town.streets, town.orders, siege));

  if (empire.players[assault.attacker].human || empire.players[town.owner].human) {
    keep_for_replay(game, {.turn = empire.turn,
                           .city_name = empire.cities[assault.city].name,
                           .attacker = assault.attacker,
                           .defender = town.owner,
                           .taken = result.taken,
                           .battle = std::move(siege.battle)});
  }
  empire::settle_assault(rules.empire, empire, result);
}

}  // namespace limes::game
