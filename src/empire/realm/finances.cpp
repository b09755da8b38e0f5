#include "empire/realm/finances.hpp"

#include "empire/cities/improvements.hpp"
#include "empire/cities/output.hpp"
#include "empire/diplomacy/treaties.hpp"
#include "empire/realm/difficulty.hpp"
#include "empire/realm/effects.hpp"
#include "empire/state/events.hpp"
#include "empire/units/roster.hpp"
#include "empire/units/ships.hpp"

namespace limes::empire {
namespace {

int free_units_of(const Rules& rules, const State& state, const Player& player) {
  const Government& government = rules.governments[player.government];
  const Difficulty& difficulty = handicap_of(rules, state, player);
  int free =
      wonder_effect(rules, state, state.players.id_of(player), &Improvement::realm_free_units);
  for (const CityId id : player.cities) {
    free += government.free_units[tier_of(rules, state.cities[id].size())];
  }
  if (player.human) return free;
  return free + difficulty.ai_free_units +
         difficulty.ai_free_units_per_city * count_of(player.cities);
}

void disband_cheapest(const Rules& rules, State& state, PlayerId player) {
  const Unit* cheapest = nullptr;
  for (const Unit& unit : state.units) {
    if (unit.owner != player || !cargo_of(state, unit).empty()) continue;
    if (cheapest == nullptr || rules.units[unit.type].cost < rules.units[cheapest->type].cost) {
      cheapest = &unit;
    }
  }
  if (cheapest == nullptr) return;
  notify(state, player, Tone::bad, cheapest->at,
         Message("empire-unit-unpaid").term("unit", rules.units[cheapest->type].key));
  remove_unit(rules, state, cheapest->id);
}

/// Gives its price and the upkeep saved, or 0 when nothing costs upkeep.
int sell_dearest(const Rules& rules, State& state, PlayerId player) {
  City* seller = nullptr;
  const Improvement* dearest = nullptr;
  for (const CityId id : state.players[player].cities) {
    for (const Built& building : state.cities[id].improvements) {
      const Improvement& improvement = rules.improvements[building.improvement];
      if (improvement.palace || improvement.upkeep <= (dearest != nullptr ? dearest->upkeep : 0)) {
        continue;
      }
      seller = &state.cities[id];
      dearest = &improvement;
    }
  }
  if (dearest == nullptr) return 0;

  const ImprovementId sold = rules.improvements.id_of(*dearest);
  std::erase_if(seller->improvements,
                [&](const Built& building) { return building.improvement == sold; });
  notify(state, player, Tone::bad, seller->at,
         Message("empire-improvement-sold")
             .text("city", seller->name)
             .term("improvement", dearest->key));
  return dearest->upkeep + scaled(dearest->cost, rules.city.sale_percent, 100);
}

}  // namespace

Budget budget_of(const Rules& rules, const State& state, PlayerId player, Rates rates) {
  const Player& owner = state.players[player];
  Budget budget;
  for (const CityId id : owner.cities) {
    const City& city = state.cities[id];
    const Output output = output_of(rules, state, city, rates);
    budget.tax += output.tax;
    budget.science += output.science;
    budget.tribute += city.boon.gold;
    if (!in_anarchy(rules, owner)) {
      budget.improvement_upkeep += sum_of(rules, city, &Improvement::upkeep);
    }
    if (city.building == Item{WealthItem{}}) {
      budget.wealth += output.shields / rules.city.shields_per_gold;
    }
  }
  budget.units = static_cast<int>(std::ranges::count(state.units, player, &Unit::owner));
  // A people still looking for its first site has nothing to pay with.
  budget.free_units = owner.cities.empty() || in_anarchy(rules, owner)
                          ? budget.units
                          : free_units_of(rules, state, owner);
  budget.unit_upkeep = std::max(0, budget.units - budget.free_units) *
                       rules.governments[owner.government].unit_upkeep;
  budget.treaties = payments_to(state, player);
  budget.net = budget.treaties + budget.tax + budget.wealth + budget.tribute -
               budget.improvement_upkeep - budget.unit_upkeep;
  return budget;
}

void default_on_payments(const Rules& rules, State& state) {
  // One default can cause another.
  for (bool again = true; again;) {
    again = false;
    for (const PlayerId player : state.players.ids()) {
      if (payments_to(state, player) >= 0) continue;
      const Budget budget = budget_of(rules, state, player, state.players[player].rates);
      const int means = state.players[player].gold + budget.tax + budget.wealth + budget.tribute;
      if (means + budget.treaties >= 0) continue;
      end_treaties(rules, state, [&](const Treaty& treaty) {
        return treaty.giver == player && std::holds_alternative<PaymentTerm>(treaty.term);
      });
      record_breach(rules, state, player);
      again = true;
    }
  }
}

void settle_finances(const Rules& rules, State& state, PlayerId player) {
  Player& owner = state.players[player];
  const Budget budget = budget_of(rules, state, player, owner.rates);

  int gold = owner.gold + budget.net;
  const int upkeep = rules.governments[owner.government].unit_upkeep;
  for (int owed = budget.unit_upkeep; gold < 0 && owed > 0; owed -= upkeep) {
    disband_cheapest(rules, state, player);
    gold += upkeep;
  }
  while (gold < 0) {
    const int raised = sell_dearest(rules, state, player);
    gold = raised > 0 ? gold + raised : 0;
  }
  owner.gold = gold;
}

}  // namespace limes::empire
