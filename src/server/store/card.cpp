#include "server/store/card.hpp"

#include "game/turns.hpp"

namespace limes::server {

SaveCard save_card_of(const game::Game& game) {
  SaveCard card{.mode = game.mode};
  if (const std::optional<empire::State>& empire = game.empire) {
    const empire::PlayerId seat = game::seat_of(*empire);
    card.civilization = game.rules.empire.civilizations[empire->players[seat].civilization].key;
    card.turn = empire->turn;
    card.year = empire::year_of(game.rules.empire, empire->turn);
    card.cities = static_cast<int>(std::ranges::count(empire->cities, seat, &empire::City::owner));
  } else if (const std::optional<city::State>& city = game.city) {
    const city::Date date = city::date_of(game.rules.city, *city);
    if (game.mission) card.scenario = game.mission->key;
    card.town = city->name;
    card.year = date.year;
    card.month = date.month;
    card.population = city::population(*city);
  } else {
    card.scenario = game.siege->terms.scenario;
    card.cycle = game.siege->cycle;
  }
  return card;
}

bool is_another_period(const SaveCard& before, const SaveCard& after) {
  constexpr int cycles_in_a_period = 100;
  const auto period = [](const SaveCard& card) {
    return std::tuple(card.turn, card.year, card.month,
                      card.cycle.value_or(0) / cycles_in_a_period);
  };
  return period(before) != period(after);
}

}  // namespace limes::server
