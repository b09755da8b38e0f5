#pragma once

#include "game/support/games.hpp"

/// G-SIEGE-5: the same attack, fought by the empire's combat and as a siege.
namespace limes::game::testing {

struct Matchup {
  std::string_view attacker;
  std::string_view defender;
  int attackers = 0;
  int defenders = 0;
};

/// A campaign in which the rival's walled city of this size has been governed for some years,
/// and walled for the last three. A large one has a barracks, and so sentries.
Game town_behind_walls(Seed seed, int size, int years);

/// Gives that city a moat, and ballistae wherever there is room near its keep.
void make_a_castle(Game& game);

/// Fortifies the defenders in the city, and sets the attackers on its nth side.
empire::Attack draw_up(Game& game, const Matchup& matchup, int side);

/// In how many of so many tries the city is taken.
int taken_by_combat(const Game& game, const empire::Attack& attack, Seed first, int tries);
int taken_by_siege(const Game& game, const empire::Attack& attack, Seed first, int tries,
                   const Parallel& parallel);

}  // namespace limes::game::testing
