#include "game/campaign/cards.hpp"

#include "game/campaign/charter.hpp"
#include "game/campaign/report_lines.hpp"
#include "game/campaign/year.hpp"
#include "game/turns.hpp"

namespace limes::game {

TownCard card_of(const Game& game, const Town& town) {
  const empire::State& empire = *game.empire;
  const empire::City& city = empire.cities[town.city];
  const int people = city::population(town.streets);
  const int citizens_needed = divide_up(people, game.rules.campaign.charter.people_per_size);
  return {.city = city.id,
          .name = city.name,
          .civilization = empire.players[city.owner].civilization,
          .year = empire::year_of(game.rules.empire, empire.turn),
          .population = people,
          .population_cap = town.streets.charter.population_cap.value_or(0),
          .spare_citizens = std::max(0, city.size() - citizens_needed),
          .treasury = town.streets.finance.treasury(),
          .ticks_left = ticks_left(game.rules, town),
          .gold = empire.players[city.owner].gold,
          .focus = town.streets.governor.focus,
          .report = report_lines(game, town)};
}

CharterCard charter_card(const Game& game, const Town& town) {
  const CharterRules& rules = game.rules.campaign.charter;
  const empire::City& city = game.empire->cities[town.city];
  const city::Charter& charter = town.streets.charter;
  CharterCard card;
  card.terms.push_back(Message("game-charter-cap")
                           .number("cap", charter.population_cap.value_or(0))
                           .number("each", rules.people_per_size));
  card.terms.push_back(Message("game-charter-growth").number("sum", rules.growth_grant));
  for (city::Factor& factor : feelings_from_realm(game.rules, city)) {
    card.terms.push_back(std::move(factor.cause).number("amount", factor.value));
  }
  const int routes = count_of(town.streets.region.partners);
  card.terms.push_back(Message("game-charter-routes").number("routes", routes));
  for (const city::TypeId building : charter.withheld) {
    const std::optional<Message> reason = why_withheld(game, city, building);
    card.withheld.push_back({building, reason.value_or(Message("game-waits-for-next-year"))});
  }
  return card;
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
                   .year = record.year,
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
