#include "empire/ai/goals.hpp"

namespace limes::empire::ai {

void play_turn(const View& view, const Submit& submit) {
  const Council council(view, submit);
  // A human may have handed over the seat with this still open.
  if (view.captured_city()) council.order(DecideCapture{.keep = true});

  for (const auto goal : {guard_borders, wage_war, settle, garrison_cities, explore, improve_land,
                          choose_production, pursue_science}) {
    if (view.my_turn()) goal(council);
  }
  council.order(EndTurn{});
}

}  // namespace limes::empire::ai
