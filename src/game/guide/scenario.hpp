#pragma once

#include "game/game.hpp"
#include "game/rules/rule_folders.hpp"

/// A guided campaign's file, and the start that it prepares.
namespace limes::game {

struct GuidedWorld {
  Seed seed = 1;
  std::optional<int> size;
  std::optional<int> players;
  std::optional<int> difficulty;
  int gold = 0;  ///< The pupil's, as are the technologies.
  std::vector<empire::TechId> techs;
};
LIMES_FIELDS(GuidedWorld, seed, size, players, difficulty, gold, techs)

/// The second seat's town, at the end of a road from the pupil's start.
struct PrizeTown {
  int distance = 0;
  int size = 1;
  int years = 0;  ///< For which a governor has built it up.
  std::vector<empire::TechId> techs;
  std::vector<empire::ImprovementId> improvements;
  std::vector<empire::UnitGift> garrison;
};
LIMES_FIELDS(PrizeTown, distance, size, years, techs, improvements, garrison)

struct GuidedScenario {
  GuidedWorld world;
  PrizeTown prize;
  std::vector<empire::UnitGift> army;
  std::vector<GuideStep> steps;
};
LIMES_FIELDS(GuidedScenario, world, prize, army, steps)

Result<GuidedScenario> read_guided_scenario(const Rules& rules, const SourceFile& file);

/// The scenario that the setup names. It has its own world, so the seed only throws the dice.
Result<Game> new_guided_campaign(Rules rules, const RuleFolders& folders, const Setup& setup);

}  // namespace limes::game
