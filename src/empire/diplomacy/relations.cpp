#include "empire/diplomacy/relations.hpp"

#include "empire/cities/citizens.hpp"
#include "empire/diplomacy/treaties.hpp"
#include "empire/land/network.hpp"
#include "empire/realm/weariness.hpp"
#include "empire/state/events.hpp"

namespace limes::empire {
namespace {

void set_stance(State& state, PlayerId a, PlayerId b, Stance stance) {
  state.players[a].stances[b] = stance;
  state.players[b].stances[a] = stance;
  state.players[a].relations[b].since = state.turn;
  state.players[b].relations[a].since = state.turn;
}

/// War and peace open and close roads, tiles and tempers.
void feel_the_change(const Rules& rules, State& state, PlayerId a, PlayerId b) {
  for (const PlayerId player : {a, b}) {
    refresh_network(rules, state, player);
    arrange_realm(rules, state, player);
  }
}

void tell_onlookers(const Rules& rules, State& state, PlayerId a, PlayerId b,
                    std::string_view message_id) {
  for (const PlayerId other : state.players.ids()) {
    if (!are_contacts(state, other, a) || !are_contacts(state, other, b)) continue;
    Message message = about(rules, state, a, message_id);
    message.arguments.push_back(about(rules, state, b, message_id).arguments.front());
    message.arguments.back().name = "other";
    notify(state, other, Tone::plain, std::nullopt, std::move(message));
  }
}

void open_hostilities(const Rules& rules, State& state, PlayerId attacker, PlayerId enemy) {
  set_stance(state, attacker, enemy, Stance::war);
  for (Relation* relation :
       {&state.players[attacker].relations[enemy], &state.players[enemy].relations[attacker]}) {
    relation->cities_taken = 0;
    relation->cities_lost = 0;
    relation->last_success = state.turn;
  }
  add_weariness(state, enemy, attacker, rules.weariness.when_attacked);
  std::erase_if(state.treaties,
                [&](const Treaty& treaty) { return treaty.joins(attacker, enemy); });
  notify(state, attacker, Tone::plain, std::nullopt,
         about(rules, state, enemy, "empire-war-declared-by-us"));
  notify(state, enemy, Tone::bad, std::nullopt,
         about(rules, state, attacker, "empire-war-declared"));
  tell_onlookers(rules, state, attacker, enemy, "empire-war-abroad");
  feel_the_change(rules, state, attacker, enemy);
}

}  // namespace

bool are_contacts(const State& state, PlayerId a, PlayerId b) {
  return a != b && state.is_civilization(a) && state.is_civilization(b) &&
         state.players[a].stances[b] != Stance::unmet;
}

void meet(const Rules& rules, State& state, PlayerId player, PlayerId other,
          std::optional<Point> at) {
  if (state.players[player].stances[other] != Stance::unmet) return;
  set_stance(state, player, other, Stance::peace);
  notify(state, player, Tone::plain, at, about(rules, state, other, "empire-met"));
  notify(state, other, Tone::plain, at, about(rules, state, player, "empire-met"));
}

void meet_neighbours(const Rules& rules, State& state, PlayerId player, Point at) {
  const auto meet_at = [&](Point tile) {
    for (const std::optional<PlayerId> other : {state.world[tile].owner, state.occupier_of(tile)}) {
      if (other && other != player) meet(rules, state, player, *other, tile);
    }
  };
  meet_at(at);
  for (const Point next : state.world.shape.neighbours(at)) meet_at(next);
}

void declare_war(const Rules& rules, State& state, PlayerId attacker, PlayerId enemy) {
  if (have_treaty(state, attacker, enemy)) record_breach(rules, state, attacker);
  open_hostilities(rules, state, attacker, enemy);
  // Honouring a pact is no breach, and calls in nobody further.
  for (const PlayerId ally : state.players.ids()) {
    if (is_running(state, ally, enemy, DefenceTerm{}) && !state.are_fighting(ally, attacker)) {
      open_hostilities(rules, state, ally, attacker);
    }
  }
}

void make_peace(const Rules& rules, State& state, PlayerId a, PlayerId b) {
  set_stance(state, a, b, Stance::peace);
  std::erase_if(state.treaties, [&](const Treaty& treaty) {
    return (treaty.binds(a) && treaty.term == Term{AllianceTerm{b}}) ||
           (treaty.binds(b) && treaty.term == Term{AllianceTerm{a}});
  });
  notify(state, a, Tone::good, std::nullopt, about(rules, state, b, "empire-peace"));
  notify(state, b, Tone::good, std::nullopt, about(rules, state, a, "empire-peace"));
  tell_onlookers(rules, state, a, b, "empire-peace-abroad");
  feel_the_change(rules, state, a, b);
}

}  // namespace limes::empire
