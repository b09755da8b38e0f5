#include "empire/cities/production.hpp"

#include "empire/cities/improvements.hpp"
#include "empire/land/water.hpp"
#include "empire/realm/difficulty.hpp"
#include "empire/realm/effects.hpp"
#include "empire/realm/research.hpp"
#include "empire/state/events.hpp"

namespace limes::empire {
namespace {

/// For a unit type, an improvement or a part.
template <class Row>
Checked<> check_materials(const Rules& rules, const State& state, const City& city,
                          const Row& row) {
  if (auto known = check_tech(rules, state.players[city.owner], row.tech); !known) return known;
  for (const ResourceId resource : row.resources) {
    if (city.resources.contains(resource)) continue;
    return refuse(Message("empire-needs-resource").term("resource", rules.resources[resource].key));
  }
  return {};
}

Checked<> check_unit_type(const Rules& rules, const State& state, const City& city,
                          const UnitType& type) {
  if (!type.is_open_to(state.players[city.owner].civilization)) {
    return refuse("empire-not-our-unit");
  }
  if (auto supplied = check_materials(rules, state, city, type); !supplied) return supplied;
  if (type.sails && !is_by_salt_water(rules, state.world, city.at)) {
    return refuse("empire-needs-coast");
  }
  return {};
}

Checked<> check_part(const Rules& rules, const State& state, const City& city, PartId id) {
  if (auto supplied = check_materials(rules, state, city, rules.parts[id]); !supplied) {
    return supplied;
  }
  if (city.hurried) return refuse("empire-stock-hurried");
  if (state.players[city.owner].parts[id] >= rules.parts[id].count) {
    return refuse("empire-already-built");
  }
  if (city_with(rules, state, city.owner, &Improvement::project) == nullptr) {
    return refuse("empire-needs-project");
  }
  return {};
}

/// What an improvement asks of the city's site and of its realm.
Checked<> check_setting(const Rules& rules, const State& state, const City& city,
                        ImprovementId id) {
  const Improvement& improvement = rules.improvements[id];
  const Player& owner = state.players[city.owner];
  const bool coastal =
      improvement.coastal || improvement.harbour || improvement.realm_ship_moves > 0;
  if (coastal && !is_by_salt_water(rules, state.world, city.at)) {
    return refuse("empire-needs-coast");
  }
  if (improvement.by_river && state.world[city.at].rivers == 0) return refuse("empire-needs-river");
  if (improvement.government && improvement.government != owner.government) {
    return refuse(Message("empire-needs-government")
                      .term("government", rules.governments[*improvement.government].key));
  }
  const auto has_one = [&](CityId own) { return state.cities[own].has(id); };
  if (improvement.one_to_a_realm && std::ranges::any_of(owner.cities, has_one)) {
    return refuse("empire-already-built");
  }
  return {};
}

Checked<> check_improvement(const Rules& rules, const State& state, const City& city,
                            ImprovementId id) {
  const Improvement& improvement = rules.improvements[id];
  if (city.has(id)) return refuse("empire-already-built");
  if (auto supplied = check_materials(rules, state, city, improvement); !supplied) return supplied;
  if (auto fitting = check_setting(rules, state, city, id); !fitting) return fitting;
  if (improvement.wonder && city.hurried) return refuse("empire-stock-hurried");
  if (improvement.wonder && std::ranges::count(state.wonders, id, &Wonder::improvement) > 0) {
    return refuse("empire-wonder-taken");
  }
  if (improvement.project && !is_enabled(rules, Victory::project)) {
    return refuse("empire-victory-off");
  }
  if (improvement.project &&
      city_with(rules, state, city.owner, &Improvement::project) != nullptr) {
    return refuse("empire-already-built");
  }
  if (improvement.needs && !city.has(*improvement.needs)) {
    return refuse(Message("empire-needs-improvement")
                      .term("improvement", rules.improvements[*improvement.needs].key));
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

}  // namespace

Checked<> check_item(const Rules& rules, const State& state, const City& city, const Item& item) {
  if (const auto* order = std::get_if<UnitItem>(&item)) {
    return check_unit_type(rules, state, city, rules.units[order->unit]);
  }
  if (const auto* order = std::get_if<ImprovementItem>(&item)) {
    return check_improvement(rules, state, city, order->improvement);
  }
  if (const auto* order = std::get_if<PartItem>(&item)) {
    return check_part(rules, state, city, order->part);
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
  // Most things lack only their technology, and that is told without wording a refusal.
  const Player& owner = state.players[city.owner];
  std::vector<Item> choices;
  for (const UnitTypeId id : rules.units.ids()) {
    const UnitType& type = rules.units[id];
    if (!owner.knows(type.tech) || !type.is_open_to(owner.civilization) ||
        !check_unit_type(rules, state, city, type)) {
      continue;
    }
    if (!successor_in(rules, state, city, id)) choices.emplace_back(UnitItem{id});
  }
  for (const ImprovementId id : rules.improvements.ids()) {
    if (owner.knows(rules.improvements[id].tech) && check_improvement(rules, state, city, id)) {
      choices.emplace_back(ImprovementItem{id});
    }
  }
  for (const PartId id : rules.parts.ids()) {
    if (owner.knows(rules.parts[id].tech) && check_part(rules, state, city, id)) {
      choices.emplace_back(PartItem{id});
    }
  }
  choices.emplace_back(WealthItem{});
  return choices;
}

int cost_of(const Rules& rules, const State& state, PlayerId player, const Item& item) {
  if (const auto* order = std::get_if<UnitItem>(&item)) {
    return handicapped(rules, state, player, rules.units[order->unit].cost);
  }
  if (const auto* order = std::get_if<ImprovementItem>(&item)) {
    const auto halves = [&](TraitId trait) {
      return rules.traits[trait].half_price.contains(order->improvement);
    };
    const int divisor = std::ranges::any_of(state.players[player].traits, halves) ? 2 : 1;
    return handicapped(rules, state, player,
                       divide_up(rules.improvements[order->improvement].cost, divisor));
  }
  if (const auto* order = std::get_if<PartItem>(&item)) {
    return handicapped(rules, state, player, rules.parts[order->part].cost);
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

bool is_great_work(const Rules& rules, const Item& item) {
  const auto* order = std::get_if<ImprovementItem>(&item);
  return order != nullptr ? rules.improvements[order->improvement].wonder
                          : std::holds_alternative<PartItem>(item);
}

bool is_soldier(const Rules& rules, const Item& item) {
  const auto* order = std::get_if<UnitItem>(&item);
  return order != nullptr && rules.units[order->unit].is_soldier();
}

void take_next_order(const Rules& rules, const State& state, City& city) {
  city.building.reset();
  while (!city.building && !city.queue.empty()) {
    if (check_item(rules, state, city, city.queue.front())) city.building = city.queue.front();
    city.queue.erase(city.queue.begin());
  }
}

void drop_illegal_order(const Rules& rules, State& state, City& city) {
  if (!city.building || check_item(rules, state, city, *city.building)) return;
  take_next_order(rules, state, city);
  notify(state, city.owner, Tone::bad, city.at,
         Message("empire-order-dropped").text("city", city.name));
}

}  // namespace limes::empire
