#pragma once

#include "city/state/state.hpp"

/// C-BUILD-1: what may stand where. A refusal is given as its message's id.
namespace limes::city {

using Objection = std::optional<std::string_view>;

/// Why a piece of this form cannot go on a tile, or none if it can.
Objection objection_to(const Rules& rules, const State& state, Form form, Point at);

/// The same for a whole footprint, with its soil and its level.
Objection objection_to(const Rules& rules, const State& state, const BuildingType& type, Rect site);

/// Whether a road or aqueduct can run through this tile with nothing built.
bool already_runs(const Rules& rules, const State& state, Form form, Point at);

/// Trees, scrub and rubble are cleared as part of placing.
bool needs_clearing(const State& state, Point at);

/// The tile before the keep's door, which always keeps its road.
inline Point doorstep_of(Rect keep) {
  return {keep.centre().x, keep.bottom()};
}

}  // namespace limes::city
