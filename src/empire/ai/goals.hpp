#pragma once

#include "empire/ai/council.hpp"

/// One file for each goal. To add a goal, declare it here and give it a place in `play_turn`.
namespace limes::empire::ai {

void explore(const Council& council);
void settle(const Council& council);
void improve_land(const Council& council);
void garrison_cities(const Council& council);
void guard_borders(const Council& council);
void wage_war(const Council& council);
void choose_production(const Council& council);
void pursue_science(const Council& council);

// What the goals ask of each other.

/// Whether any good site is left within reach of our cities.
bool has_room_to_settle(const Council& council);

int garrison_wanted(const Council& council, const City& city, const std::vector<Point>& threats);

/// The rival city to take next, whether or not war is yet declared.
std::optional<SeenCity> choose_target(const Council& council);

/// Bombards and attacks what is beside a stack, where that is promising. True if it did.
bool strike_from(const Council& council, Point at);

}  // namespace limes::empire::ai
