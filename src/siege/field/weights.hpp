#pragma once

#include "siege/state/state.hpp"

/// The own weights of S-FIELD-1, and the ways that they make.
namespace limes::siege {

int blows_left(const Rules& rules, int points);

/// A cell's own weight without any troop on it. `State::work_weights` keeps these.
Weight work_weight(const Rules& rules, const State& state, Point at);

/// What the troop on a cell adds to that, if there is one.
Weight troop_weight(const Rules& rules, const State& state, Point at);

/// S-FIELD-5: works `field` out afresh from the works and troops as they stand.
void update_field(const Rules& rules, const State& state, Field& field);

/// S-MOVE-2: the neighbour that a troop here would pick. None when he has no way to the anchor.
std::optional<Point> pick_step(const Rules& rules, const State& state, const Field& field,
                               Point from);

/// The neighbour that he would pick if nothing had moved since the field was made.
std::optional<Point> next_on_way(const State& state, const Field& field, Point from);

/// The cells that he would pick in turn if nothing else moved, with `from` first and the anchor
/// last. Empty when he has no way.
std::vector<Point> way_from(const State& state, const Field& field, Point from);

}  // namespace limes::siege
