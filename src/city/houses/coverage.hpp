#pragma once

#include "city/state/state.hpp"

/// What buildings do for the whole town, wherever they stand.
namespace limes::city {

/// The people whom the working buildings of each service provide for.
using Provision = ById<Service, int>;
Provision provision_of(const Rules& rules, const State& state);

/// Those that have a worker, or need none.
int working_buildings(const State& state, TypeId type);

int audience_of(const Rules& rules, const State& state, Id<Service> service);

/// In percent of its audience, and at most 100.
int coverage_of(const Rules& rules, const State& state, const Provision& provision,
                Id<Service> service);

/// C-FUN-2: what the town's venues add to every house.
int entertainment_bonus(const Rules& rules, const State& state);

}  // namespace limes::city
