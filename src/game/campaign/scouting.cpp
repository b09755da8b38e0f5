#include "game/campaign/scouting.hpp"

#include "game/campaign/year.hpp"
#include "game/defence/board.hpp"
#include "game/defence/stronghold.hpp"

namespace limes::game {
namespace {

bool stands_beside(const empire::State& empire, empire::PlayerId player, Point site) {
  for (const Point at : empire.world.shape.neighbours(site)) {
    if (empire.occupier_of(at) == player) return true;
  }
  return false;
}

std::optional<empire::PlayerId> acting_human(const empire::State& empire) {
  const std::optional<empire::PlayerId> player = empire::whose_turn(empire);
  return player && empire.players[*player].human ? player : std::nullopt;
}

void forget_town(Game& game, empire::PlayerId scout, Point site) {
  if (const ScoutedTown* known = scouted_at(game, scout, site)) game.scouted.remove(known->id);
}

void remember_town(Game& game, empire::PlayerId scout, const Town& town) {
  const empire::City& city = game.empire->cities[town.city];
  ScoutedTown seen{.scout = scout,
                   .site = city.at,
                   .turn = game.empire->turn,
                   .name = city.name,
                   .owner = city.owner,
                   .ground = without_pits(
                       game.rules, stronghold_of(game.rules, town.streets, town.orders).board)};
  for (const siege::Work& work : std::exchange(seen.ground.works, {})) {
    const auto label = std::ranges::find(seen.labels, work.label) - seen.labels.begin();
    if (label == count_of(seen.labels)) seen.labels.push_back(work.label);
    seen.landmarks.push_back({work.kind, work.footprint, work.strength, static_cast<int>(label)});
  }
  forget_town(game, scout, city.at);
  game.scouted.add(std::move(seen));
}

}  // namespace

void scout_towns(Game& game) {
  const empire::State& empire = *game.empire;
  const std::optional<empire::PlayerId> scout = acting_human(empire);
  if (!scout) return;
  game.scouted.remove_if([&](const ScoutedTown& known) {
    const empire::City* city = empire.city_at(known.site);
    if (known.scout != scout) return false;
    return city != nullptr ? city->owner == scout : empire.players[*scout].watchers[known.site] > 0;
  });
  for (Town& town : game.campaign->towns) {
    const Point site = empire.cities[town.city].at;
    if (town.owner == scout || !stands_beside(empire, *scout, site)) continue;
    const ScoutedTown* known = scouted_at(game, *scout, site);
    if (known != nullptr && known->turn == empire.turn) continue;
    catch_up(game, town);
    remember_town(game, *scout, town);
  }
}

void scout_again(Game& game, const Town& town) {
  if (const auto scout = acting_human(*game.empire)) remember_town(game, *scout, town);
}

const ScoutedTown* scouted_at(const Game& game, empire::PlayerId seat, Point site) {
  for (const ScoutedTown& known : game.scouted) {
    if (known.scout == seat && known.site == site) return &known;
  }
  return nullptr;
}

siege::Board board_of(const ScoutedTown& town) {
  siege::Board board = town.ground;
  for (const Landmark& mark : town.landmarks) {
    board.works.add({mark.kind, mark.footprint, mark.strength, town.labels[mark.label]});
  }
  return board;
}

RivalCard card_of(const Game& game, const ScoutedTown& town) {
  const empire::State& empire = *game.empire;
  return {.site = town.site,
          .city_name = town.name,
          .civilization = empire.players[town.owner].civilization,
          .year = empire::year_of(game.rules.empire, town.turn),
          .in_sight = stands_beside(empire, town.scout, town.site)};
}

std::vector<RivalCard> rival_cards(const Game& game, empire::PlayerId seat) {
  std::vector<RivalCard> cards;
  for (const ScoutedTown& town : game.scouted) {
    if (town.scout == seat) cards.push_back(card_of(game, town));
  }
  return cards;
}

void check_scouted(const Game& game, const ScoutedTown& town, Faults& faults) {
  if (!faults.expect(game.campaign.has_value(), town, "belongs only in a campaign")) return;
  faults.expect(game.empire->world.shape.contains(town.site), town.site, "is off the map");
  faults.within(town.turn, 0, game.empire->turn);
  for (const Landmark& mark : town.landmarks) {
    if (!faults.within(mark.label, 0, count_of(town.labels) - 1)) return;
  }
  Faults of_the_board;
  siege::check_battle(game.rules.siege, {.board = board_of(town)}, of_the_board);
  faults.expect(of_the_board.empty(), town, "is no board that a town could have");
}

}  // namespace limes::game
