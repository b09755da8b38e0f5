#pragma once

#include "siege/cycle/ranks.hpp"

/// What a troop of either side can do in a cycle. Each deed makes him rest before the next.
namespace limes::siege {

/// The work that he stands on. None on the ground, or once it has fallen under him.
std::optional<Id<Work>> platform_of(const State& state, const Troop& troop);

/// S-FIGHT-2: from where he stands.
int range_of(const Rules& rules, const State& state, const Troop& troop);

bool is_ready(const State& state, const Troop& troop);

/// Puts off the stall of S-PLAY-2.
void note_progress(State& state);

/// A percentage of a percentage, at its full.
inline constexpr int whole_share = 100 * 100;

/// S-FIGHT-1: the table's harm, by the luck of the draw, times a share of `whole_share`.
int roll_harm(const Rules& rules, State& state, int harm, int share = whole_share);

/// S-WORK-1: it leaves rubble, and those who stood on it fall with it (S-FIGHT-2).
void bring_down(const Rules& rules, State& state, Id<Work> id);

/// Onto a cell with no troop on it.
void step_to(const Rules& rules, State& state, Troop& troop, Point to);

/// Strikes or shoots at the nearest foe that he can reach. False when there is none.
bool fight_nearest(const Rules& rules, State& state, Troop& troop, const Ranks& foes);

/// Strikes or shoots at the work that stands on this cell.
void batter(const Rules& rules, State& state, Troop& troop, Point at);

}  // namespace limes::siege
