#include "empire/realm/diplomacy.hpp"

#include "empire/cities/citizens.hpp"
#include "empire/diplomacy/treaties.hpp"
#include "empire/land/network.hpp"
#include "empire/realm/government.hpp"
#include "empire/state/events.hpp"
#include "empire/units/movement.hpp"
#include "empire/units/roster.hpp"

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

std::optional<Point> nearest_refuge(const Rules& rules, const State& state, const Unit& unit) {
  const MapShape& shape = state.world.shape;
  const auto is_open = [&](Point at) { return can_stand(rules, state, unit, at); };
  // Nearly always one is close by, so the search widens only as it must.
  for (int radius = 4; radius < shape.width + shape.height; radius *= 2) {
    for (const Point at : shape.within(unit.at, radius)) {
      if (state.world[at].owner.value_or(unit.owner) != unit.owner || at == unit.at) continue;
      if (is_open(at) && std::ranges::any_of(shape.neighbours(at), is_open)) return at;
    }
  }
  return std::nullopt;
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

std::vector<UnitId> trespassers(const State& state, PlayerId host, PlayerId rival) {
  std::vector<UnitId> found;
  if (state.players[host].stances[rival] != Stance::peace || has_passage(state, rival, host)) {
    return found;
  }
  for (const Unit& unit : state.units) {
    if (unit.owner == rival && !unit.carrier && state.world[unit.at].owner == host) {
      found.push_back(unit.id);
    }
  }
  return found;
}

bool send_away(const Rules& rules, State& state, Unit& unit) {
  const std::optional<Point> refuge = nearest_refuge(rules, state, unit);
  if (!refuge) return false;
  if (unit.activity != Activity::exploring) unit.set_activity(Activity::idle);
  unit.route.clear();
  place_unit(rules, state, unit, *refuge);
  return true;
}

void expel_trespassers(const Rules& rules, State& state, PlayerId host, PlayerId rival) {
  std::optional<Point> landing;
  for (const UnitId id : trespassers(state, host, rival)) {
    if (send_away(rules, state, state.units[id])) landing = state.units[id].at;
  }
  if (landing) {
    notify(state, rival, Tone::bad, landing, about(rules, state, host, "empire-expelled"));
  }
}

}  // namespace limes::empire
