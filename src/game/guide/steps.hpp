#pragma once

#include "game/game.hpp"

/// Judges a guide's steps.
namespace limes::game {

/// After every command: passes the steps that are done, and begins the next.
void follow_guide(Game& game);

void obey(Game& game, const GuideOrder& order);

/// Refuses the one order by which a pupil could fall before the guide has begun to teach.
Checked<> check_against_guide(const Game& game, const empire::Command& command);

/// Whether the guide has changed the empire since it was at this step, so that no undo may follow.
bool has_favoured_since(const Game& game, int step);

void check_steps(const std::vector<GuideStep>& steps, Faults& faults);
void check_army(const empire::Rules& rules, const std::vector<empire::UnitGift>& army,
                Faults& faults);
void check_guide(const Game& game, Faults& faults);

}  // namespace limes::game
