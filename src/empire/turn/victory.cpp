#include "empire/turn/victory.hpp"

#include "empire/borders/culture.hpp"
#include "empire/cities/mood.hpp"
#include "empire/state/events.hpp"
#include "empire/units/roster.hpp"

namespace limes::empire {
namespace {

bool has_a_future(const Rules& rules, const State& state, PlayerId player) {
  return !state.players[player].cities.empty() ||
         std::ranges::any_of(state.units, [&](const Unit& unit) {
           return unit.owner == player && rules.units[unit.type].founds_cities;
         });
}

void retire(const Rules& rules, State& state, PlayerId player) {
  state.players[player].alive = false;
  for (const UnitId id : state.units.ids()) {
    if (state.units[id].owner == player) remove_unit(rules, state, id);
  }
  for (const PlayerId other : state.players.ids()) {
    if (other == player) {
      notify(state, other, Tone::bad, std::nullopt, Message("empire-we-fell"));
    } else if (state.players[other].stances[player] != Stance::unmet) {
      notify(state, other, Tone::plain, std::nullopt,
             about(rules, state, player, "empire-rival-fell"));
    }
  }
}

/// Both kinds so far hold for every living player or for none.
bool is_reached(const Rules& rules, const State& state, Victory victory) {
  switch (victory) {
    case Victory::conquest: return std::ranges::count_if(state.players, &Player::alive) <= 1;
    case Victory::time: return state.turn >= rules.calendar.turn_limit;
  }
  return false;
}

}  // namespace

void retire_defeated(const Rules& rules, State& state) {
  for (const PlayerId player : state.players.ids()) {
    if (state.players[player].alive && !has_a_future(rules, state, player))
      retire(rules, state, player);
  }
}

void record_history(const Rules& rules, State& state) {
  ById<Player, int> land(state.players.size(), 0);
  for (const Tile& tile : state.world.tiles) {
    if (tile.owner && rules.terrains[tile.terrain].depth != Depth::ocean) ++land[*tile.owner];
  }
  for (const PlayerId id : state.players.ids()) {
    Player& player = state.players[id];
    Record record{.culture = culture_of(state, id), .land = land[id]};
    int points = record.land;
    for (const CityId city : player.cities) {
      const Mood mood = mood_of(rules, state, state.cities[city]);
      points += 2 * mood.happy + mood.content + mood.specialists;
      record.population += state.cities[city].size();
    }
    player.points += std::int64_t{points} * (state.difficulty.value + 1);
    record.score = static_cast<int>(player.points / (count_of(player.history) + 1));
    player.history.push_back(record);
  }
}

void check_victory(const Rules& rules, State& state) {
  retire_defeated(rules, state);
  // With nobody left alive, the best of the fallen ends the game.
  const auto merit = [](const Player& player) { return std::pair(player.alive, player.score()); };
  for (const Victory victory : rules.victories) {
    if (!is_reached(rules, state, victory)) continue;
    const Player& best = *std::ranges::max_element(state.players, {}, merit);
    state.winner = Winner{state.players.id_of(best), victory};
    return;
  }
}

}  // namespace limes::empire
