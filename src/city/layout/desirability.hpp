#pragma once

#include "city/state/state.hpp"

namespace limes::city {

const Appeal& appeal_of(const Rules& rules, const Building& building);

/// Adds a source to the field, or with `times` −1 takes it away (C-DES-1).
void spread_appeal(State& state, Rect source, const Appeal& appeal, int times);

int desirability_at(const State& state, Point at);

/// What water and height add to a house here (C-DES-2).
int site_bonus(const Rules& rules, const State& state, Rect footprint);

int desirability_of(const State& state, const Building& home);

}  // namespace limes::city
