#include "empire/cities/production.hpp"

#include "empire/cities/citizens.hpp"
#include "empire/cities/improvements.hpp"
#include "empire/land/network.hpp"
#include "empire/land/water.hpp"
#include "empire/realm/difficulty.hpp"
#include "empire/state/events.hpp"
#include "empire/turn/turn.hpp"
#include "empire/units/roster.hpp"

namespace limes::empire {
namespace {

Checked<> check_tech(const Rules& rules, const Player& player, std::optional<TechId> tech) {
  if (player.knows(tech)) return {};
  return refuse(Message("empire-needs-tech").term("tech", rules.techs[*tech].key));
}

Checked<> check_unit_type(const Rules& rules, const State& state, const City& city,
                          const UnitType& type) {
  if (auto known = check_tech(rules, state.players[city.owner], type.tech); !known) return known;
  for (const ResourceId resource : type.resources) {
    if (city.resources.contains(resource)) continue;
    return refuse(Message("empire-needs-resource").term("resource", rules.resources[resource].key));
  }
  return {};
}

Checked<> check_improvement(const Rules& rules, const State& state, const City& city,
                            ImprovementId id) {
  const Improvement& improvement = rules.improvements[id];
  if (city.has(id)) return refuse("empire-already-built");
  if (auto known = check_tech(rules, state.players[city.owner], improvement.tech); !known)
    return known;
  if (improvement.needs && !city.has(*improvement.needs)) {
    return refuse(Message("empire-needs-improvement")
                      .term("improvement", rules.improvements[*improvement.needs].key));
  }
  if (improvement.harbour && !is_by_salt_water(rules, state.world, city.at)) {
    return refuse("empire-needs-coast");
  }
  if (improvement.allows_size > 0 && has_fresh_water(state.world, city.at) &&
      rules.tiers[tier_of(rules, improvement.allows_size + 1)].fresh_water_suffices) {
    return refuse("empire-has-fresh-water");
  }
  if (improvement.second_seat &&
      (has_a(rules, city, &Improvement::palace) ||
       city_with(rules, state, city.owner, &Improvement::second_seat) != nullptr)) {
    return refuse("empire-has-seat");
  }
  return {};
}

void complete_unit(const Rules& rules, State& state, City& city, UnitTypeId id) {
  const UnitType& type = rules.units[id];
  const bool trained = type.is_soldier() && has_a(rules, city, &Improvement::barracks);
  add_unit(rules, state, city.owner, id, city.at, trained ? rules.war.trained : rules.war.recruit);
  resize_city(rules, state, city, city.size() - type.citizens);
  notify(state, city.owner, Tone::plain, city.at,
         Message("empire-unit-built").text("city", city.name).term("unit", type.key));
}

void complete_improvement(const Rules& rules, State& state, City& city, ImprovementId id) {
  const Improvement& improvement = rules.improvements[id];
  if (improvement.palace) {
    for (const CityId own : state.players[city.owner].cities) {
      remove_all(rules, state.cities[own], &Improvement::palace);
    }
  }
  city.improvements.push_back({id, year_of(rules, state.turn)});
  if (improvement.palace || improvement.second_seat || improvement.harbour) {
    refresh_network(rules, state, city.owner);
  }
  arrange_citizens(rules, state, city);
  notify(state, city.owner, Tone::good, city.at,
         Message("empire-improvement-built")
             .text("city", city.name)
             .term("improvement", improvement.key));
}

}  // namespace

Checked<> check_item(const Rules& rules, const State& state, const City& city, const Item& item) {
  if (const auto* order = std::get_if<UnitItem>(&item)) {
    return check_unit_type(rules, state, city, rules.units[order->unit]);
  }
  if (const auto* order = std::get_if<ImprovementItem>(&item)) {
    return check_improvement(rules, state, city, order->improvement);
  }
  return {};
}

std::optional<UnitTypeId> successor_in(const Rules& rules, const State& state, const City& city,
                                       UnitTypeId type) {
  std::optional<UnitTypeId> furthest;
  for (auto next = rules.units[type].replaced_by; next; next = rules.units[*next].replaced_by) {
    if (check_unit_type(rules, state, city, rules.units[*next])) furthest = next;
  }
  return furthest;
}

std::vector<Item> build_choices(const Rules& rules, const State& state, const City& city) {
  std::vector<Item> choices;
  for (const UnitTypeId id : rules.units.ids()) {
    if (check_unit_type(rules, state, city, rules.units[id]) &&
        !successor_in(rules, state, city, id)) {
      choices.emplace_back(UnitItem{id});
    }
  }
  for (const ImprovementId id : rules.improvements.ids()) {
    if (check_improvement(rules, state, city, id)) choices.emplace_back(ImprovementItem{id});
  }
  choices.emplace_back(WealthItem{});
  return choices;
}

int cost_of(const Rules& rules, const State& state, PlayerId player, const Item& item) {
  if (const auto* order = std::get_if<UnitItem>(&item)) {
    return handicapped(rules, state, player, rules.units[order->unit].cost);
  }
  if (const auto* order = std::get_if<ImprovementItem>(&item)) {
    return handicapped(rules, state, player, rules.improvements[order->improvement].cost);
  }
  return 0;
}

std::optional<int> turns_to_build(const Rules& rules, const State& state, const City& city,
                                  const Item& item, int shields_per_turn) {
  if (std::holds_alternative<WealthItem>(item)) return std::nullopt;
  const int missing = cost_of(rules, state, city.owner, item) - city.shields;
  if (missing <= 0) return 1;
  if (shields_per_turn == 0) return std::nullopt;
  return divide_up(missing, shields_per_turn);
}

bool lacks_citizens(const Rules& rules, const City& city, const Item& item) {
  const auto* order = std::get_if<UnitItem>(&item);
  return order != nullptr && city.size() <= rules.units[order->unit].citizens;
}

void drop_illegal_order(const Rules& rules, State& state, City& city) {
  if (!city.building || check_item(rules, state, city, *city.building)) return;
  city.building.reset();
  notify(state, city.owner, Tone::bad, city.at,
         Message("empire-order-dropped").text("city", city.name));
}

void store_shields(const Rules& rules, State& state, City& city, int shields) {
  drop_illegal_order(rules, state, city);
  // Wealth was paid with the finances.
  if (city.building == Item{WealthItem{}}) return;
  city.shields += shields;
  if (!city.building) return;

  const Item item = *city.building;
  if (city.shields < cost_of(rules, state, city.owner, item)) return;
  if (lacks_citizens(rules, city, item)) return;
  city.shields = 0;
  city.building.reset();
  if (const auto* order = std::get_if<UnitItem>(&item))
    complete_unit(rules, state, city, order->unit);
  if (const auto* order = std::get_if<ImprovementItem>(&item)) {
    complete_improvement(rules, state, city, order->improvement);
  }
}

}  // namespace limes::empire
