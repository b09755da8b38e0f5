#pragma once

#include "game/game.hpp"

/// How the pupil stands toward the present step of a game's guide.
namespace limes::game {

inline const GuideStep& present_step(const Guide& guide) {
  return guide.steps[guide.step];
}

inline bool needs_army(const GuideStep& step) {
  return step.task == Task::march || step.task == Task::storm;
}

/// Null unless the pupil holds it.
const Town* home_town(const Game& game);

/// Null once it is razed, or the pupil's.
const empire::City* unwon_prize(const Game& game);

/// Also true of a step that can no longer be taken, such as a visit to a town that was razed.
bool is_step_over(const Game& game);

std::optional<GuideCard> guide_card(const Game& game);

}  // namespace limes::game
