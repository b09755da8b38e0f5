#include "empire/turn/victory.hpp"

#include "empire/borders/culture.hpp"
#include "empire/cities/mood.hpp"
#include "empire/diplomacy/treaties.hpp"
#include "empire/state/events.hpp"
#include "empire/turn/vote.hpp"
#include "empire/units/roster.hpp"

namespace limes::empire {
namespace {

void retire(const Rules& rules, State& state, PlayerId player) {
  state.players[player].alive = false;
  end_treaties(rules, state, [&](const Treaty& treaty) { return treaty.binds(player); });
  for (const UnitId id : state.units.ids()) {
    if (state.units.contains(id) && state.units[id].owner == player) remove_unit(rules, state, id);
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

bool leads_in_culture(const Rules& rules, const State& state, PlayerId player) {
  if (best_city_culture(state, player) >= city_culture_goal(rules)) return true;
  const int culture = culture_of(state, player);
  if (culture < realm_culture_goal(rules, state)) return false;
  for (const PlayerId rival : state.players.ids()) {
    if (rival != player && culture / rules.victory.culture_lead < culture_of(state, rival)) {
      return false;
    }
  }
  return true;
}

bool qualifies(const Rules& rules, const State& state, const Census& census,
               std::optional<PlayerId> elected, Winner claim) {
  const PlayerId player = claim.player;
  switch (claim.victory) {
    case Victory::conquest: return state.civilization_count() == 1;
    case Victory::domination:
      return census.land_percent(player) >= rules.victory.land_percent &&
             census.population_percent(player) >= rules.victory.population_percent;
    case Victory::culture: return leads_in_culture(rules, state, player);
    case Victory::diplomacy: return elected == player;
    case Victory::project: return state.players[player].launched;
    case Victory::time: return state.turn >= rules.calendar.turn_limit;
  }
  return false;
}

}  // namespace

Census take_census(const Rules& rules, const State& state) {
  Census census{ById<Player, int>(state.players.size(), 0),
                ById<Player, int>(state.players.size(), 0)};
  for (const Tile& tile : state.world.tiles) {
    if (rules.terrains[tile.terrain].depth > Depth::coast) continue;
    ++census.all_land;
    if (tile.owner) ++census.land[*tile.owner];
  }
  for (const City& city : state.cities) {
    census.all_population += city.size();
    census.population[city.owner] += city.size();
  }
  return census;
}

int city_culture_goal(const Rules& rules) {
  return scaled(rules.victory.city_culture, rules.victory.culture_percent, 100);
}

int realm_culture_goal(const Rules& rules, const State& state) {
  return scaled(rules.sizes[state.size].culture_goal, rules.victory.culture_percent, 100);
}

int best_city_culture(const State& state, PlayerId player) {
  int best = 0;
  for (const CityId id : state.players[player].cities) {
    best = std::max(best, state.cities[id].culture());
  }
  return best;
}

bool has_a_future(const Rules& rules, const State& state, PlayerId player) {
  return !state.players[player].cities.empty() ||
         std::ranges::any_of(state.units, [&](const Unit& unit) {
           return unit.owner == player && rules.units[unit.type].founds_cities;
         });
}

void retire_defeated(const Rules& rules, State& state) {
  for (const PlayerId player : state.players.ids()) {
    if (state.is_civilization(player) && !has_a_future(rules, state, player)) {
      retire(rules, state, player);
    }
  }
}

void record_history(const Rules& rules, State& state) {
  const ScoreRules& worth = rules.score;
  ById<Player, int> land(state.players.size(), 0);
  for (const Tile& tile : state.world.tiles) {
    if (tile.owner && rules.terrains[tile.terrain].depth != Depth::ocean) ++land[*tile.owner];
  }
  for (const PlayerId id : state.players.ids()) {
    Player& player = state.players[id];
    Record record{.culture = culture_of(state, id), .land = land[id]};
    int points = worth.tile * record.land;
    for (const CityId city : player.cities) {
      const Mood mood = mood_of(rules, state, state.cities[city]);
      points += worth.happy * mood.happy + worth.content * mood.content +
                worth.specialist * mood.specialists;
      record.population += state.cities[city].size();
    }
    player.points += std::int64_t{points} * (state.difficulty.value + 1);
    record.score = static_cast<int>(player.points / (count_of(player.history) + 1));
    player.history.push_back(record);
  }
}

void check_victory(const Rules& rules, State& state) {
  retire_defeated(rules, state);
  const Census census = take_census(rules, state);
  const std::optional<PlayerId> elected = count_vote(rules, state);
  // With nobody left alive, the best of the fallen ends the game.
  const bool all_fell = state.civilization_count() == 0;
  for (const PlayerId player : state.players.ids()) {
    if (state.players[player].barbarian || (!state.players[player].alive && !all_fell)) continue;
    if (state.winner &&
        state.players[player].score() <= state.players[state.winner->player].score()) {
      continue;
    }
    const auto reached = std::ranges::find_if(rules.victories, [&](Victory victory) {
      return all_fell || qualifies(rules, state, census, elected, {player, victory});
    });
    if (reached != rules.victories.end()) state.winner = Winner{player, *reached};
  }
}

}  // namespace limes::empire
