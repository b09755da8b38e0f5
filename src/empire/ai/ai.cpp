#include "empire/ai/goals.hpp"

namespace limes::empire::ai {

void play_turn(const View& view, const Submit& submit) {
  // A human may have handed over the seat with this still open.
  if (view.captured_city()) submit(DecideCapture{.keep = true});

  constexpr std::array goals{
      claim_victory,      //
      choose_target,      //
      conduct_diplomacy,  //
      guard_borders,      //
      wage_war,           //
      raid,               // By those who could neither march nor strike.
      fight_at_sea,       //
      settle,             //
      sail,               // Carries those whom war and settling have booked.
      garrison_cities,    //
      explore,            //
      improve_land,       //
      choose_production,  // Makes up what the goals above were short of.
      spend_surplus,      //
      pursue_science,     //
      reform_government,  //
      set_rates,          //
  };
  Council council(view, submit);
  for (const auto goal : goals) {
    if (view.my_turn()) goal(council);
  }
  council.order(EndTurn{});
}

}  // namespace limes::empire::ai
