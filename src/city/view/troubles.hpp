#pragma once

#include "city/view/snapshot.hpp"

/// What is wrong, in words for the player.
namespace limes::city {

/// The real reason that a building is idle or stranded, if it is.
std::optional<Message> trouble_of(const Rules& rules, const State& state, const Building& building);

std::optional<Hindrance> chief_hindrance(const Rules& rules, const State& state);

std::vector<Warning> warnings_of(const Rules& rules, const State& state);

}  // namespace limes::city
