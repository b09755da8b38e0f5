#pragma once

#include "empire/state/state.hpp"

namespace limes::empire {

inline constexpr int most_players = 32;

/// What is not given takes the rules' default.
struct Setup {
  Seed seed = 1;
  std::optional<int> size;  ///< The side of the world.
  std::optional<int> players;
  int humans = 1;
  std::optional<int> difficulty;  ///< From 1.
  bool sieges = false;
  std::optional<Land> land;
  std::optional<std::string> civilization;  ///< The first seat's, by key.
  bool barbarians = true;
  std::vector<int> levels;  ///< By seat, from 1: an AI's own handicap, in place of the game's.
  std::vector<bool> culture_goals;  ///< By seat. Those past the end have them.
};

/// Seats players in a state that has its world, and rebuilds the caches. Humans come first.
/// The barbarians' civilization, if it is among them, must come last.
void seat_players(const Rules& rules, State& state,
                  const std::vector<CivilizationId>& civilizations, int humans);

/// Its civilization's traits, and the technologies that come with both.
void give_heritage(const Rules& rules, Player& player);

/// The rules' starting units, and those of a player's traits.
std::vector<UnitTypeId> starting_units(const Rules& rules, const Player& player);

/// A player who would then have neither a city nor a settler is given a city there.
void give_start(const Rules& rules, State& state, PlayerId player, Point at,
                const std::vector<UnitTypeId>& units);

/// A new game on a generated world.
Result<State> start(const Rules& rules, const Setup& setup);

}  // namespace limes::empire
