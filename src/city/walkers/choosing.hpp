#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// The patrols who are on their way out, by their places in the list of walkers.
class Outbound {
 public:
  Outbound(const Rules& rules, const State& state);

  void add(const Patrol& patrol, std::size_t walker);

  /// Those who bring the same service, or do the same duty.
  const std::vector<std::size_t>& fellows_of(const Patrol& patrol) const;

 private:
  std::vector<std::vector<std::size_t>> by_calling_;
};

/// C-WALK-7, 8, 10 and 11: the candidate that the building's patrol would take now.
const Route& choose_route(const Rules& rules, const State& state, const Outbound& outbound,
                          const Building& building, const RouteList& list);

const Route& choose_recruiting_route(const State& state, const RouteList& list);

}  // namespace limes::city
