#include "game/campaign/cards.hpp"

#include "game/campaign/year.hpp"
#include "game/turns.hpp"

namespace limes::game {

TownCard card_of(const Game& game, const Town& town) {
  const empire::State& empire = *game.empire;
  const empire::City& city = empire.cities[town.city];
  return {.city = city.id,
          .name = city.name,
          .civilization = empire.players[city.owner].civilization,
          .year = empire::year_of(game.rules.empire, empire.turn),
          .population = city::population(town.streets),
          .population_cap = town.streets.charter.population_cap.value_or(0),
          .ticks_left = ticks_left(game.rules, town),
          .report = town.report,
          .denarii_per_gold = game.rules.campaign.report.denarii_per_gold,
          .most_gold = city.size()};
}

std::vector<TownCard> town_cards(const Game& game, empire::PlayerId seat) {
  std::vector<TownCard> cards;
  if (!game.campaign) return cards;
  for (const Town& town : game.campaign->towns) {
    if (town.owner == seat) cards.push_back(card_of(game, town));
  }
  return cards;
}

std::vector<SiegeCard> siege_cards(const Game& game) {
  std::vector<SiegeCard> cards;
  for (const SiegeRecord& record : game.replays) {
    SiegeCard card{.siege = record.id,
                   .turn = record.turn,
                   .city_name = record.city_name,
                   .taken = record.taken};
    if (game.campaign) {
      const empire::PlayerId seat = seat_of(*game.empire);
      if (record.attacker != seat && record.defender != seat) continue;
      card.attacker = game.empire->players[*record.attacker].civilization;
      card.defender = game.empire->players[*record.defender].civilization;
      card.attacking = record.attacker == seat;
    }
    cards.push_back(std::move(card));
  }
  return cards;
}

}  // namespace limes::game
