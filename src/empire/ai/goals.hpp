#pragma once

#include "empire/ai/council.hpp"

/// To add a goal, declare it here and give it a place in `play_turn`. See docs/ai.md.
namespace limes::empire::ai {

// land/
void explore(Council& council);
void settle(Council& council);
void improve_land(Council& council);
void sail(Council& council);

// war/
void choose_target(Council& council);
void wage_war(Council& council);
void raid(Council& council);
void fight_at_sea(Council& council);
void garrison_cities(Council& council);
void guard_borders(Council& council);

// cities/
void choose_production(Council& council);
void spend_surplus(Council& council);

// realm/
void claim_victory(Council& council);
void conduct_diplomacy(Council& council);
void pursue_science(Council& council);
void reform_government(Council& council);
void set_rates(Council& council);

}  // namespace limes::empire::ai
