#include "empire/turn/turn.hpp"

#include "empire/barbarians/barbarians.hpp"
#include "empire/borders/culture.hpp"
#include "empire/cities/completion.hpp"
#include "empire/cities/growth.hpp"
#include "empire/cities/improvements.hpp"
#include "empire/cities/loyalty.hpp"
#include "empire/cities/mood.hpp"
#include "empire/cities/output.hpp"
#include "empire/diplomacy/treaties.hpp"
#include "empire/land/jobs.hpp"
#include "empire/realm/difficulty.hpp"
#include "empire/realm/finances.hpp"
#include "empire/realm/government.hpp"
#include "empire/realm/research.hpp"
#include "empire/turn/victory.hpp"
#include "empire/units/orders.hpp"
#include "empire/units/roster.hpp"
#include "empire/units/ships.hpp"

namespace limes::empire {
namespace {

/// E-TURN-5: a step finishes for all players before the next starts.
void for_each_player(const Rules& rules, State& state,
                     void (*step)(const Rules&, State&, PlayerId)) {
  for (const PlayerId player : state.players.ids()) {
    if (state.is_civilization(player)) step(rules, state, player);
  }
}

/// E-DIFF-1.
void grant_bonus_units(const Rules& rules, State& state, PlayerId player) {
  if (!state.players[player].awaits_bonus_units) return;
  const City* capital = city_with(rules, state, player, &Improvement::palace);
  if (capital == nullptr) return;
  state.players[player].awaits_bonus_units = false;
  for (const UnitGift& gift : handicap_of(rules, state, state.players[player]).ai_units) {
    for (int given = 0; given < gift.count; ++given) {
      add_unit(rules, state, player, gift.unit, capital->at, rules.war.recruit);
    }
  }
}

/// Every harvest is reckoned before any city changes, so that each is as it was forecast.
void grow_and_produce(const Rules& rules, State& state, PlayerId player) {
  std::vector<std::pair<CityId, Output>> harvests;
  for (const CityId id : state.players[player].cities) {
    harvests.emplace_back(id, output_of(rules, state, state.cities[id]));
  }
  for (const auto& [id, harvest] : harvests) {
    store_food(rules, state, state.cities[id], harvest.food);
    store_shields(rules, state, state.cities[id], harvest.shields);
  }
}

void open_round(const Rules& rules, State& state) {
  end_treaties(rules, state, [&](const Treaty& treaty) { return treaty.last_turn < state.turn; });
  rest_units(rules, state);
  for (Player& player : state.players) player.has_played = false;
  if (const auto first = whose_turn(state)) follow_orders(rules, state, *first);
}

}  // namespace

std::optional<PlayerId> whose_turn(const State& state) {
  if (state.winner) return std::nullopt;
  for (const bool humans : {true, false}) {
    for (const PlayerId id : state.players.ids()) {
      const Player& player = state.players[id];
      const bool sits_out = state.turn == 0 && player.sits_out_first_turn;
      if (player.human == humans && state.is_civilization(id) && !player.has_played && !sits_out) {
        return id;
      }
    }
  }
  return std::nullopt;
}

void end_turn(const Rules& rules, State& state, PlayerId player) {
  advance_jobs(rules, state, player);
  brave_the_deep(rules, state, player);
  std::erase_if(state.offers, [&](const Offer& offer) { return offer.deal.with == player; });
  state.players[player].sightings.clear();
  state.players[player].has_played = true;
}

void carry_on(const Rules& rules, State& state, PlayerId actor) {
  if (state.assault || state.capture) return;
  retire_defeated(rules, state);
  const std::optional<PlayerId> next = whose_turn(state);
  if (next && next != actor) follow_orders(rules, state, *next);
}

void close_round(const Rules& rules, State& state) {
  assert(!whose_turn(state) && !state.winner);
  play_barbarians(rules, state);
  spawn_barbarians(rules, state);
  ++state.turn;
  for_each_player(rules, state, grant_bonus_units);
  for_each_player(rules, state, settle_moods);
  default_on_payments(rules, state);
  for_each_player(rules, state, settle_finances);
  for_each_player(rules, state, advance_research);
  spread_culture(rules, state);
  for_each_player(rules, state, grow_and_produce);
  for (City& city : state.cities) city.boon = {};
  test_loyalties(rules, state);
  for_each_player(rules, state, advance_revolution);
  record_history(rules, state);
  check_victory(rules, state);
  open_round(rules, state);
}

int year_of(const Rules& rules, int turn) {
  int elapsed = 0;
  for (const Era& era : rules.calendar.eras) {
    const int turns = &era == &rules.calendar.eras.back() ? turn : std::min(turn, era.turns);
    elapsed += turns * era.years_per_turn;
    turn -= turns;
  }
  return rules.calendar.first_year + elapsed / rules.calendar.parts_of_year;
}

}  // namespace limes::empire
