#pragma once

#include <variant>

#include "siege/commands.hpp"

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

struct PreviewQuery {
  Command command;
};
LIMES_FIELDS(PreviewQuery, command)

/// The player's castle or formation, as text for `Paste`.
struct TextQuery {
  Side side = Side::attack;
};
LIMES_FIELDS(TextQuery, side)

struct TextAnswer {
  std::string text;
};
LIMES_FIELDS(TextAnswer, text)

/// The whole siege, fought unseen to its end. The answer changes only by an edit.
struct TimelineQuery {};
BOOST_DESCRIBE_STRUCT(TimelineQuery, (), ())

struct Timeline {
  int cycles = 0;
  std::vector<int> attackers;  ///< Those alive after each cycle, from cycle 0.
  std::vector<int> defenders;
  std::vector<Ruin> breaches;  ///< Of walls, gates and towers, in order.
};
LIMES_FIELDS(Timeline, cycles, attackers, defenders, breaches)

using Query = std::variant<FieldQuery, WayQuery, PreviewQuery, TextQuery, TimelineQuery>;
using Answer = std::variant<FieldAnswer, WayAnswer, Preview, TextAnswer, Timeline>;

Checked<Answer> answer(const Rules& rules, const State& state, const Query& query);

}  // namespace limes::siege
