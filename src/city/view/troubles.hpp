#pragma once

#include "city/view/snapshot.hpp"

/// What is wrong, in words for the player.
namespace limes::city {

/// The real reason that a building is idle or stranded, if it is.
std::optional<Message> trouble_of(const Rules& rules, const State& state, const Building& building);

/// Whether it has a trouble that asks something of the player. One that waits on a store full of
/// its own goods does not, and nor does one that will mend by itself.
bool wants_attention(const Rules& rules, const State& state, const Building& building);

std::optional<Hindrance> chief_hindrance(const Rules& rules, const State& state);

std::vector<Warning> warnings_of(const Rules& rules, const State& state);

}  // namespace limes::city
