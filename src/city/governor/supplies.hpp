#pragma once

#include "city/governor/round.hpp"

/// What a town makes, in loads in ten years.
namespace limes::city {

inline constexpr int years_reckoned = 10;

inline int rate_of(const Round& round, GoodId good) {
  return round.rules.goods[good].loads_per_decade.in(round.state.climate);
}

/// Of all its producers that have a road, were they fully staffed.
int output_of(const Round& round, GoodId good);

/// The first type that the charter allows.
std::optional<TypeId> maker_of(const Round& round, GoodId good);

}  // namespace limes::city
