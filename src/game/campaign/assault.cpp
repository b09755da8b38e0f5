#include "game/campaign/assault.hpp"

#include "game/campaign/board.hpp"
#include "game/campaign/year.hpp"

namespace limes::game {
namespace {

int troops_per_hit_point(const Rules& rules, Id<siege::TroopKind> troop) {
  const AssaultRules& assault = rules.campaign.assault;
  return rules.siege.troops[troop].engine ? assault.engines_per_hit_point
                                          : assault.troops_per_hit_point;
}

/// G-SIEGE-2.
std::vector<siege::Company> companies_of(const Rules& rules,
                                         const std::vector<empire::Fighter>& fighters) {
  const AssaultRules& assault = rules.campaign.assault;
  std::vector<siege::Company> companies;
  for (const empire::Fighter& fighter : fighters) {
    const auto troop = *rules.siege.troops.find(rules.empire.units[fighter.type].troop);
    const int strength = scaled(fighter.strength, assault.percent_per_point, 100);
    companies.push_back(
        {.troop = troop,
         .count = fighter.hit_points * troops_per_hit_point(rules, troop),
         .percent = std::min(assault.base_percent + strength, siege::most_percent)});
  }
  return companies;
}

/// G-SIEGE-4.
std::vector<int> hit_points_left(const Rules& rules, const siege::Army& army,
                                 const std::vector<int>& survivors) {
  std::vector<int> hit_points;
  for (const siege::Company& company : army.companies) {
    const int alive = survivors[hit_points.size()];
    hit_points.push_back(divide_up(alive, troops_per_hit_point(rules, company.troop)));
  }
  return hit_points;
}

siege::Battle plan_assault(const Game& game, const empire::Assault& assault, const Town& town) {
  const empire::State& empire = *game.empire;
  const Point site = empire.cities[assault.city].at;
  const Point side = empire::to_logical(empire.world.shape.offset(site, assault.from));
  // Grounds take the streams from 0 up, one for each tile.
  const Seed seed = derive_seed(empire.seed, -1 - game.sieges_fought);
  return siege::plan_battle(game.rules.siege, board_of(game.rules, town.streets),
                            companies_of(game.rules, assault.attackers), side,
                            companies_of(game.rules, assault.defenders), seed);
}

void keep_for_replay(Game& game, SiegeRecord record) {
  const auto& players = game.empire->players;
  if (!players[*record.attacker].human && !players[*record.defender].human) return;
  Pool<SiegeRecord>& replays = game.replays;
  replays.add(std::move(record));
  if (count_of(replays) > game.rules.campaign.assault.replays_kept) {
    replays.remove(replays.begin()->id);
  }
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
      .attackers = hit_points_left(rules, siege.battle.attackers, report.attackers),
      .defenders = hit_points_left(rules, siege.battle.defenders, report.defenders)};
  ++game.sieges_fought;

  for (const Id<siege::Work> work : report.destroyed) {
    city::ruin(rules.city, town.streets, siege.board().works[work].footprint.corner());
  }
  keep_for_replay(game, {.turn = empire.turn,
                         .city_name = empire.cities[assault.city].name,
                         .attacker = assault.attacker,
                         .defender = town.owner,
                         .taken = result.taken,
                         .battle = std::move(siege.battle)});
  empire::settle_assault(rules.empire, empire, result);
}

}  // namespace limes::game
