#pragma once

#include "city/state/state.hpp"

/// A house is judged only when something that bears on its level may have changed. Stirring one
/// that needs no judging changes nothing, so a town whose houses are all stirred plays the same.
namespace limes::city {

void stir_houses(State& state, Rect area);
void stir_all_houses(State& state);

}  // namespace limes::city
