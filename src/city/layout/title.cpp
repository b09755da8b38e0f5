#include "city/layout/title.hpp"

namespace limes::city {

Layer layer_of(Form form) {
  const bool paved = form == Form::road || form == Form::plaza || form == Form::bridge ||
                     form == Form::ship_bridge;
  return paved ? Layer::way : Layer::structure;
}

void set_title(State& state, Rect area, Layer layer, bool governors) {
  Grid<std::uint8_t>& own = state.governor.own;
  if (own.cells.empty()) {
    if (!governors) return;
    own = {state.bounds().width, state.bounds().height};
  }
  const auto bit = static_cast<std::uint8_t>(layer);
  for (const Point at : area) {
    own[at] = static_cast<std::uint8_t>(governors ? own[at] | bit : own[at] & ~bit);
  }
}

void note_ruin(State& state, TypeId type, Rect footprint) {
  forget_ruins(state, footprint);
  state.governor.ruins.push_back({type, footprint});
}

void forget_ruins(State& state, Rect area) {
  std::erase_if(state.governor.ruins,
                [&](const Ruin& ruin) { return steps_between(ruin.footprint, area) == 0; });
}

}  // namespace limes::city
