#include "city/hazards/acts.hpp"

#include "city/government/ratings.hpp"
#include "city/houses/residents.hpp"
#include "city/houses/sentiment.hpp"
#include "city/layout/demolition.hpp"
#include "city/layout/layout.hpp"
#include "city/state/labels.hpp"
#include "city/work/interventions.hpp"

namespace limes::city {
namespace {

Deed lasting(std::string_view message, int days) {
  return {Message(message).number("days", days)};
}

Deed strike_store(const Rules& rules, State& state, const Act& act) {
  const std::optional<BuildingId> store = fullest_store(state);
  if (!store) return {};
  const bool burns = act.effect == Effect::burn_store;
  const Building& building = state.buildings[*store];
  Deed deed{
      naming(Message(burns ? "city-act-store-burnt" : "city-act-store-spoilt"), rules, building),
      building.footprint.centre()};
  if (burns) {
    burn(rules, state, *store);
    settle_layout(rules, state);
  } else {
    spoil_store(rules, state, *store, act.amount);
  }
  return deed;
}

/// True if anyone rose.
bool stir_uprising(const Rules& rules, State& state) {
  if (!rules.war.uprisings) return false;
  const int men = state.script.uprising.value_or(rules.religion.uprising);
  state.religion.rebels = std::max(state.religion.rebels, men);
  return men > 0;
}

Deed cast_gloom(const Rules& rules, State& state, const Act& act) {
  sway_all_houses(rules, state, -act.amount, act.limit);
  change_rating(state.health, band_value(act.health, state.health));
  if (act.effect == Effect::gloom) return {Message("city-act-gloom")};
  state.religion.plague_sent = true;
  return {Message("city-act-pestilence")};
}

Deed shift_rome_wage(State& state, const Act& act) {
  int& wage = state.finance.rome_wage;
  const bool rises = act.effect == Effect::raise_rome_wage;
  if (rises ? wage >= act.limit : wage <= act.limit) return {};
  const int change = state.random.between(1, act.amount);
  wage = rises ? std::min(wage + change, act.limit) : std::max(wage - change, 0);
  return {Message(rises ? "city-act-wage-rise" : "city-act-wage-fall").number("wage", wage)};
}

Deed halt_trade(const Rules& rules, State& state, const Act& act) {
  const bool by_sea = act.effect != Effect::stop_land_trade;
  if (!has_open_route(state, by_sea)) return {};
  stop_trade(rules, state, by_sea, act.amount);
  if (act.effect != Effect::storm) {
    return lasting(by_sea ? "city-act-rough-seas" : "city-act-roads-closed", act.amount);
  }
  sink_ships(state);
  return lasting("city-act-storm", act.amount);
}

Deed foul_water(State& state, const Act& act) {
  if (population(state) <= act.limit) return {};
  change_rating(state.health, band_value(act.health, state.health));
  return {Message("city-act-foul-water")};
}

Deed lose_building(const Rules& rules, State& state, TypeId type) {
  if (state.caches.by_type[type].empty()) return {};
  const Building& building = state.buildings[state.random.pick(state.caches.by_type[type])];
  Deed deed{naming(Message("city-act-building-lost"), rules, building),
            building.footprint.centre()};
  collapse(rules, state, building.id);
  settle_layout(rules, state);
  return deed;
}

}  // namespace

Deed perform(const Rules& rules, State& state, const Act& act) {
  switch (act.effect) {
    case Effect::bless_farms:
      bless_farms(rules, state, act.amount);
      return lasting("city-act-farms-blessed", act.amount);
    case Effect::blight_farms:
      blight_farms(rules, state, act.amount);
      return lasting("city-act-farms-blighted", act.amount);
    case Effect::double_exports:
      double_exports(state);
      return {Message("city-act-exports-doubled")};
    case Effect::sink_ships: sink_ships(state); return {Message("city-act-ships-sunk")};
    case Effect::fill_granary:
      fill_emptiest_granary(rules, state, act.amount);
      return {Message("city-act-granary-filled")};
    case Effect::spoil_store:
    case Effect::burn_store: return strike_store(rules, state, act);
    case Effect::doom_invaders:
      state.religion.doomed_invaders = act.amount;
      return {Message("city-act-invaders-doomed").number("men", act.amount)};
    case Effect::uprising:
      return stir_uprising(rules, state) ? Deed{Message("city-act-uprising")} : Deed{};
    case Effect::disband_legion:
      if (!disband_strongest_legion(rules, state, act.amount)) return {};
      stir_uprising(rules, state);
      return lasting("city-act-legion-disbanded", act.amount);
    case Effect::cheer:
      sway_all_houses(rules, state, act.amount);
      return {Message("city-act-cheer")};
    case Effect::gloom:
    case Effect::pestilence: return cast_gloom(rules, state, act);
    case Effect::raise_rome_wage:
    case Effect::lower_rome_wage: return shift_rome_wage(state, act);
    case Effect::storm:
    case Effect::stop_land_trade:
    case Effect::stop_sea_trade: return halt_trade(rules, state, act);
    case Effect::foul_water: return foul_water(state, act);
    case Effect::lose_building: return lose_building(rules, state, *act.building);
  }
  return {};
}

void draw_random_event(const Rules& rules, State& state) {
  if (state.script.events.empty()) return;
  int draw = state.random.below(rules.hazards.event_draws);
  for (const Id<RandomEvent> id : state.script.events) {
    const RandomEvent& event = rules.events[id];
    draw -= event.chance;
    if (draw >= 0) continue;
    const Tone tone = event.act.effect == Effect::lower_rome_wage ? Tone::plain : Tone::bad;
    if (Deed deed = perform(rules, state, event.act); deed.message) {
      announce(state, tone, std::move(*deed.message), deed.at);
    }
    return;
  }
}

}  // namespace limes::city
