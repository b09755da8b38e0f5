#include "empire/cities/citizens.hpp"
#include "empire/cities/hurrying.hpp"
#include "empire/cities/output.hpp"
#include "empire/cities/production.hpp"
#include "empire/commands/handlers.hpp"
#include "empire/land/yields.hpp"

namespace limes::empire {
namespace {

bool is_in_rules(const Rules& rules, const Item& item) {
  if (const auto* order = std::get_if<UnitItem>(&item)) return rules.units.contains(order->unit);
  if (const auto* order = std::get_if<PartItem>(&item)) return rules.parts.contains(order->part);
  const auto* order = std::get_if<ImprovementItem>(&item);
  return order == nullptr || rules.improvements.contains(order->improvement);
}

/// A specialist if there is one, or else the worker of the poorest tile, unpinned if possible.
Citizen& most_spare(const Rules& rules, const State& state, City& city) {
  return *std::ranges::min_element(city.citizens, {}, [&](const Citizen& citizen) {
    const int worth =
        citizen.tile ? worth_of(rules, yield_for(rules, state, city, *citizen.tile)) : 0;
    return std::tuple(citizen.resisting, citizen.tile.has_value(), citizen.pinned, worth);
  });
}

void pin_as(State& state, Citizen& citizen, Specialist trade) {
  release(state, citizen);
  citizen.trade = trade;
  citizen.pinned = true;
}

}  // namespace

Checked<> check(const Asking& asking, const Build& command) {
  const auto city = own_city(asking, command.city);
  if (!city) return pass_on(city);
  if (!is_in_rules(asking.rules, command.item)) return refuse("empire-no-such-item");
  return check_item(asking.rules, asking.state, **city, command.item);
}

void apply(const Acting& acting, const Build& command) {
  acting.state.cities[command.city].building = command.item;
}

Checked<> check(const Asking& asking, const SetQueue& command) {
  constexpr int longest_queue = 20;
  if (const auto city = own_city(asking, command.city); !city) return pass_on(city);
  if (count_of(command.items) > longest_queue) {
    return refuse(Message("empire-queue-too-long").number("items", longest_queue));
  }
  const auto exists = [&](const Item& item) { return is_in_rules(asking.rules, item); };
  if (!std::ranges::all_of(command.items, exists)) return refuse("empire-no-such-item");
  return {};
}

void apply(const Acting& acting, const SetQueue& command) {
  City& city = acting.state.cities[command.city];
  city.queue = command.items;
  if (!city.building) take_next_order(acting.rules, acting.state, city);
}

Checked<> check(const Asking& asking, const SetRally& command) {
  if (const auto city = own_city(asking, command.city); !city) return pass_on(city);
  if (command.at && !asking.state.world.shape.contains(*command.at)) {
    return refuse("empire-off-the-map");
  }
  return {};
}

void apply(const Acting& acting, const SetRally& command) {
  City& city = acting.state.cities[command.city];
  city.rally = command.at == city.at ? std::nullopt : command.at;
}

Checked<> check(const Asking& asking, const Hurry& command) {
  const auto city = own_city(asking, command.city);
  if (!city) return pass_on(city);
  const auto price = hurry_price(asking.rules, asking.state, **city);
  if (!price) return pass_on(price);
  if (price->gold > asking.state.players[asking.player].gold) {
    return refuse(Message("empire-needs-gold").number("gold", price->gold));
  }
  return {};
}

void apply(const Acting& acting, const Hurry& command) {
  hurry(acting.rules, acting.state, acting.state.cities[command.city]);
}

Checked<> check(const Asking& asking, const ToggleTile& command) {
  const auto city = own_city(asking, command.city);
  if (!city) return pass_on(city);
  const MapShape& shape = asking.state.world.shape;
  if (!shape.contains(command.tile) || shape.distance((*city)->at, command.tile) > work_radius) {
    return refuse("empire-out-of-reach");
  }
  if ((*city)->resisters() == (*city)->size()) return refuse("empire-citizen-resists");
  switch (status_of(asking.state, **city, command.tile)) {
    case PlotStatus::other_city: return refuse("empire-tile-worked");
    case PlotStatus::enemy: return refuse("empire-tile-occupied");
    case PlotStatus::foreign:
    case PlotStatus::unclaimed: return refuse("empire-outside-borders");
    default: return {};
  }
}

void apply(const Acting& acting, const ToggleTile& command) {
  State& state = acting.state;
  City& city = state.cities[command.city];
  const PlotStatus status = status_of(state, city, command.tile);
  if (status == PlotStatus::centre) {
    for (Citizen& citizen : city.citizens) citizen.pinned = false;
    arrange_citizens(acting.rules, state, city);
  } else if (status == PlotStatus::worked) {
    const auto works_it = [&](const Citizen& citizen) { return citizen.tile == command.tile; };
    pin_as(state, *std::ranges::find_if(city.citizens, works_it), Specialist::entertainer);
  } else {
    Citizen& citizen = most_spare(acting.rules, state, city);
    assign(state, city, citizen, command.tile);
    citizen.pinned = true;
  }
}

Checked<> check(const Asking& asking, const SetSpecialist& command) {
  const auto city = own_city(asking, command.city);
  if (!city) return pass_on(city);
  if (command.citizen < 0 || command.citizen >= (*city)->size()) {
    return refuse("empire-no-such-citizen");
  }
  if ((*city)->citizens[command.citizen].resisting) return refuse("empire-citizen-resists");
  return {};
}

void apply(const Acting& acting, const SetSpecialist& command) {
  pin_as(acting.state, acting.state.cities[command.city].citizens[command.citizen], command.trade);
}

Checked<> check(const Asking& asking, const KeepOrder& command) {
  if (const auto city = own_city(asking, command.city); !city) return pass_on(city);
  return {};
}

void apply(const Acting& acting, const KeepOrder& command) {
  City& city = acting.state.cities[command.city];
  city.keeps_order = command.on;
  arrange_citizens(acting.rules, acting.state, city);
}

}  // namespace limes::empire
