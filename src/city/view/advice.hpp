#pragma once

#include "city/view/snapshot.hpp"

/// What the advisers share.
namespace limes::city {

/// Counts the buildings that something is true of, and keeps the first one's place.
struct Tell {
  int count = 0;
  std::optional<Point> at;

  void add(const Building& building) {
    if (count++ == 0) at = building.footprint.corner();
  }
};

/// Adds the message, with its `$count` and place, if the count is above 0.
void advise(std::vector<Warning>& advice, const Tell& tell, Message message);

/// Names a type as `$building`.
Message about(const Rules& rules, std::string_view message, TypeId type);

/// For each service that culture counts, the buildings that would cover everyone.
void advise_on_coverage(const Rules& rules, const State& state, std::optional<Need> only,
                        std::vector<Warning>& advice);

}  // namespace limes::city
