#include "game/campaign/assault.hpp"

#include "game/campaign/assault_plan.hpp"
#include "game/campaign/ground.hpp"
#include "game/campaign/scouting.hpp"
#include "game/campaign/year.hpp"
#include "game/defence/stronghold.hpp"

namespace limes::game {
namespace {

/// The cells of wall that are nearest to one side of the ground, so that hits widen one breach.
std::vector<Point> walls_facing(const Rules& rules, const city::State& streets, Point side) {
  std::vector<Point> cells;
  for (const city::Standing& standing : city::all_standing(rules.city, streets)) {
    const std::optional<Id<siege::WorkKind>> kind = rules.campaign.assault.works[standing.type];
    if (kind && rules.siege.works[*kind].form == siege::WorkForm::wall) {
      cells.push_back(standing.footprint.corner());
    }
  }
  const Point battery = streets.keep->centre() + side * (streets.bounds().width / 2);
  std::ranges::stable_sort(cells, {},
                           [&](Point at) { return siege::squared_distance(at, battery); });
  cells.resize(std::min(count_of(cells), rules.campaign.assault.cells_per_shot));
  return cells;
}

void leave_ruins(Game& game, Town& town, const city::AttackResult& toll) {
  city::count_the_cost(game.rules.city, town.streets, toll);
  std::erase_if(town.orders.fittings, [&](const Fitting& fitting) {
    return std::ranges::count(toll.ruined, fitting.at) > 0;
  });
  scout_again(game, town);
}

}  // namespace

void fight_assault(Game& game, const std::optional<AssaultPlan>& plan) {
  const Rules& rules = game.rules;
  empire::State& empire = *game.empire;
  const empire::Assault assault = *empire.assault;
  Town& town = *game.campaign->town_of(assault.city);
  catch_up(game, town);

  siege::Battle battle = muster_assault(game, assault, town);
  if (plan) static_cast<void>(follow_plan(rules, battle, *plan));
  // Grounds take the streams from 0 up, one for each tile.
  siege::State siege =
      fight_out(rules, std::move(battle), derive_seed(empire.seed, -1 - game.sieges_fought));

  const empire::AssaultResult result = result_of(rules, assault, siege);
  ++game.sieges_fought;
  if (result.taken) {
    ++game.sieges_taken;
    // The rest of its year passes as it changes hands, and must not mend the breach (G-SIEGE-4).
    city::apply(rules.city, town.streets, city::TakeOver{});
  }
  leave_ruins(game, town, toll_of(rules, town.streets, town.orders, siege));
  if (empire.players[assault.attacker].human || empire.players[town.owner].human) {
    keep_for_replay(game, {.turn = empire.turn,
                           .year = empire::year_of(rules.empire, empire.turn),
                           .city_name = empire.cities[assault.city].name,
                           .attacker = assault.attacker,
                           .defender = town.owner,
                           .taken = result.taken,
                           .battle = std::move(siege.battle)});
  }
  empire::settle_assault(rules.empire, empire, result);
}

void batter_walls(Game& game) {
  for (const empire::WallHit& hit : std::exchange(game.empire->wall_hits, {})) {
    Town& town = *game.campaign->town_of(hit.city);
    catch_up(game, town);
    const Point side = side_facing(*game.empire, hit.city, hit.from);
    leave_ruins(game, town, {.ruined = walls_facing(game.rules, town.streets, side)});
  }
}

}  // namespace limes::game
