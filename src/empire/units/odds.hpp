#pragma once

#include "base/message.hpp"
#include "empire/ids.hpp"

namespace limes::empire {

/// The prospects of one unit against the best defender of a tile.
struct Odds {
  UnitId attacker;
  UnitId defender;
  int attack = 0;                ///< Hundredths.
  int defence = 0;               ///< Hundredths, with its bonuses.
  std::vector<Message> bonuses;  ///< Each has a `$percent`.
  int win_percent = 0;           ///< For a fight to the death.
  bool siege = false;            ///< The attack would be an assault on walls.
};
LIMES_FIELDS(Odds, attacker, defender, attack, defence, bonuses, win_percent, siege)

}  // namespace limes::empire
