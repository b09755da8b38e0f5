#pragma once

#include "empire/state/state.hpp"

/// E-CITY-5.
namespace limes::empire {

/// The item must be a row of the rules.
Checked<> check_item(const Rules& rules, const State& state, const City& city, const Item& item);

/// The furthest successor of a unit type that this city can build.
std::optional<UnitTypeId> successor_in(const Rules& rules, const State& state, const City& city,
                                       UnitTypeId type);

/// All that is legal, less the units that have a successor here.
std::vector<Item> build_choices(const Rules& rules, const State& state, const City& city);

/// In shields; 0 for wealth.
int cost_of(const Rules& rules, const State& state, PlayerId player, const Item& item);

std::optional<int> turns_to_build(const Rules& rules, const State& state, const City& city,
                                  const Item& item, int shields_per_turn);

/// Whether the item would take the city's last citizen.
bool lacks_citizens(const Rules& rules, const City& city, const Item& item);

/// A wonder or a part of the project, which nothing hurries.
bool is_great_work(const Rules& rules, const Item& item);
bool is_soldier(const Rules& rules, const Item& item);

/// Takes up the first legal item of the queue, dropping those before it.
void take_next_order(const Rules& rules, const State& state, City& city);

/// Its stock is kept.
void drop_illegal_order(const Rules& rules, State& state, City& city);

}  // namespace limes::empire
