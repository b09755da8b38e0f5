#pragma once

#include "city/commands/commands.hpp"

/// What a change to the map would do. The check, the preview and the deed all start from here.
namespace limes::city {

struct Plan {
  std::vector<Rect> pieces;  ///< An annex is last. With a refusal, what was tried.
  int cost = 0;
  std::optional<Message> refusal;
};

Plan plan_of(const Rules& rules, const State& state, const Build& build);
Plan plan_of(const Rules& rules, const State& state, const ClearLand& clearing);

/// Builds what was planned and pays for it. The caller settles the layout afterwards.
void carry_out(const Rules& rules, State& state, const Build& build, const Plan& plan);

/// The same for a clearing.
void carry_out(const Rules& rules, State& state, const Plan& clearing);

/// Puts up one piece of a plan, for nothing. The caller settles the layout afterwards.
void erect(const Rules& rules, State& state, TypeId type, Rect piece);

/// The same for one piece of a clearing. A roadblock leaves its road.
void raze(const Rules& rules, State& state, Rect piece);

}  // namespace limes::city
