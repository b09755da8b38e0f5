#pragma once

#include <variant>

#include "base/message.hpp"
#include "siege/state/state.hpp"

namespace limes::siege {

/// The weight field that the next cycle will start from.
struct FieldQuery {};
BOOST_DESCRIBE_STRUCT(FieldQuery, (), ())

struct FieldAnswer {
  std::vector<std::optional<Weight>> totals;  ///< Row by row.
};
LIMES_FIELDS(FieldAnswer, totals)

/// The way that a troop would march from a cell, if nothing else moved.
struct WayQuery {
  Point from;
};
LIMES_FIELDS(WayQuery, from)

struct WayAnswer {
  std::optional<Weight> total;
  std::vector<Point> way;  ///< From that cell to the anchor. Empty when there is none.
};
LIMES_FIELDS(WayAnswer, total, way)

using Query = std::variant<FieldQuery, WayQuery>;
using Answer = std::variant<FieldAnswer, WayAnswer>;

Checked<Answer> answer(const Rules& rules, const State& state, const Query& query);

}  // namespace limes::siege
