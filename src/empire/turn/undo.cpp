#include "empire/turn/undo.hpp"

#include "base/schema/json.hpp"
#include "empire/turn/turn.hpp"

namespace limes::empire {

bool can_undo(const State& before, const State& after, PlayerId player) {
  if (before.turn != after.turn || whose_turn(before) != player || whose_turn(after) != player) {
    return false;
  }
  const Player& was = before.players[player];
  const Player& is = after.players[player];
  if (was.glimpses != is.glimpses || was.stances != is.stances || was.techs != is.techs) {
    return false;
  }
  // Plunder tells of a rival's treasury, and a siege has dice of its own.
  const auto others_gold = [&](const State& state) {
    std::int64_t gold = 0;
    for (const PlayerId id : state.players.ids()) gold += id == player ? 0 : state.players[id].gold;
    return gold;
  };
  return others_gold(before) == others_gold(after) && was.totals.sieges == is.totals.sieges &&
         was.totals.cities_captured == is.totals.cities_captured &&
         to_json(before.random) == to_json(after.random);
}

}  // namespace limes::empire
