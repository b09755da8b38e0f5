#include "empire/cities/capture.hpp"

#include "empire/borders/territory.hpp"
#include "empire/cities/citizens.hpp"
#include "empire/cities/improvements.hpp"
#include "empire/cities/loyalty.hpp"
#include "empire/cities/production.hpp"
#include "empire/diplomacy/trespass.hpp"
#include "empire/realm/weariness.hpp"
#include "empire/state/events.hpp"
#include "empire/units/roster.hpp"

namespace limes::empire {
namespace {

void destroy_city(const Rules& rules, State& state, CityId id) {
  City& city = state.cities[id];
  const PlayerId owner = city.owner;
  for (Citizen& citizen : city.citizens) release(state, citizen);
  state.occupants[city.at].city.reset();
  state.players[owner].cities.remove(id);
  state.cities.remove(id);
  ensure_capital(rules, state, owner);
  recompute_borders(rules, state);
}

void sack(const Rules& rules, State& state, City& city) {
  if (city.size() > 1) {
    release(state, city.citizens.back());
    city.citizens.pop_back();
  }
  city.food = 0;
  city.shields = 0;
  city.hurried = false;
  std::erase_if(city.improvements, [&](const Built& building) {
    const Improvement& improvement = rules.improvements[building.improvement];
    return improvement.culture > 0 && !improvement.wonder;
  });
}

void change_owner(const Rules& rules, State& state, City& city, PlayerId owner) {
  const PlayerId former = std::exchange(city.owner, owner);
  city.owned_since = state.turn;
  for (Citizen& citizen : city.citizens) {
    release(state, citizen);
    citizen.resisting = false;
  }
  remove_all(rules, city, &Improvement::palace);
  remove_all(rules, city, &Improvement::second_seat);
  city.building.reset();
  city.queue.clear();
  city.rally.reset();
  city.anger = 0;
  city.temper = Temper::calm;
  city.keeps_order = true;
  city.resources.clear();
  city.linked = false;
  city.boon = {};
  state.players[former].cities.remove(city.id);
  state.players[owner].cities.add(city.id);
  ensure_capital(rules, state, former);
  ensure_capital(rules, state, owner);
  hand_over_tile(rules, state, city.at, owner);
}

/// The best defender that a city can build, and the cheapest of those.
void raise_defender(const Rules& rules, State& state, const City& city) {
  std::optional<UnitTypeId> best;
  const auto merit = [&](UnitTypeId id) {
    return std::pair(rules.units[id].defence, -rules.units[id].cost);
  };
  for (const UnitTypeId id : rules.units.ids()) {
    if (!rules.units[id].is_soldier() || !check_item(rules, state, city, UnitItem{id})) continue;
    if (!best || merit(id) > merit(*best)) best = id;
  }
  if (best) add_unit(rules, state, city.owner, *best, city.at, rules.war.recruit);
}

void count_the_loss(const Rules& rules, State& state, const City& city, PlayerId captor) {
  Player& loser = state.players[city.owner];
  Relation& gains = state.players[captor].relations[city.owner];
  ++gains.cities_taken;
  gains.last_success = state.turn;
  ++loser.relations[captor].cities_lost;
  add_weariness(state, city.owner, captor, rules.weariness.per_city_lost);
  // E-WIN-8.
  if (has_a(rules, city, &Improvement::palace)) {
    loser.parts.assign(loser.parts.size(), 0);
    loser.launched = false;
  }
}

}  // namespace

void capture_city(const Rules& rules, State& state, CityId id, PlayerId captor) {
  City& city = state.cities[id];
  const PlayerId loser = city.owner;
  const int plunder = state.players[loser].gold / count_of(state.players[loser].cities);
  state.players[loser].gold -= plunder;
  state.players[captor].gold += plunder;
  count_the_loss(rules, state, city, captor);

  const auto tell = [&](PlayerId told, PlayerId other, Tone tone, std::string_view message_id) {
    notify(state, told, tone, city.at,
           about(rules, state, other, message_id).text("city", city.name).number("gold", plunder));
  };
  if (city.size() == 1 && city.culture() == 0) {
    tell(captor, loser, Tone::good, "empire-city-destroyed-by-us");
    tell(loser, captor, Tone::bad, "empire-city-destroyed");
    destroy_city(rules, state, id);
    return;
  }
  tell(captor, loser, Tone::good, "empire-city-captured");
  tell(loser, captor, Tone::bad, "empire-city-lost");
  ++state.players[captor].totals.cities_captured;
  sack(rules, state, city);
  change_owner(rules, state, city, captor);
  stir_resistance(rules, state, city);
  state.capture = Capture{id, loser};
}

void decide_capture(const Rules& rules, State& state, bool keep) {
  const Capture capture = *std::exchange(state.capture, std::nullopt);
  if (keep) {
    recompute_borders(rules, state);
    return;
  }
  const City& city = state.cities[capture.city];
  notify(state, capture.loser, Tone::bad, city.at,
         about(rules, state, city.owner, "empire-city-razed").text("city", city.name));
  destroy_city(rules, state, capture.city);
}

void flip_city(const Rules& rules, State& state, City& city, PlayerId rival) {
  notify(state, city.owner, Tone::bad, city.at,
         about(rules, state, rival, "empire-city-defected").text("city", city.name));
  notify(state, rival, Tone::good, city.at,
         about(rules, state, city.owner, "empire-city-joined").text("city", city.name));
  ++state.players[rival].totals.culture_flips;
  const std::vector<UnitId>& garrison = state.occupants[city.at].units;
  while (!garrison.empty()) remove_unit(rules, state, garrison.front());
  change_owner(rules, state, city, rival);
  recompute_borders(rules, state);
  raise_defender(rules, state, city);
}

void cede_city(const Rules& rules, State& state, City& city, PlayerId taker) {
  const std::vector<UnitId>& garrison = state.occupants[city.at].units;
  while (!garrison.empty()) {
    Unit& unit = state.units[garrison.front()];
    unit.carrier.reset();
    if (!send_away(rules, state, unit)) remove_unit(rules, state, unit.id);
  }
  change_owner(rules, state, city, taker);
  recompute_borders(rules, state);
}

}  // namespace limes::empire
