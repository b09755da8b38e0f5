#include "empire/realm/weariness.hpp"

namespace limes::empire {

void add_weariness(State& state, PlayerId player, PlayerId enemy, int points) {
  if (state.players[player].barbarian || state.players[enemy].barbarian) return;
  state.players[player].relations[enemy].weariness += points;
}

void update_weariness(const Rules& rules, State& state, PlayerId player) {
  IdSet<Player> invaded;
  for (const Unit& unit : state.units) {
    if (unit.owner == player && state.world[unit.at].owner) {
      invaded.add(*state.world[unit.at].owner);
    }
  }
  for (const PlayerId other : state.players.ids()) {
    int& points = state.players[player].relations[other].weariness;
    if (!state.are_fighting(player, other)) {
      points -= sign(points) * divide_up(magnitude(points), rules.weariness.fading);
    } else if (invaded.contains(other)) {
      points += rules.weariness.per_turn_abroad;
    }
  }
}

int weary_percent(const Rules& rules, int points) {
  int share = 0;
  for (const WearinessBand& band : rules.weariness.bands) {
    if (points > band.above) share = std::max(share, band.percent);
  }
  return share;
}

WarSpirit war_spirit(const Rules& rules, const State& state, PlayerId player) {
  const Player& realm = state.players[player];
  WarSpirit spirit;
  for (const PlayerId other : state.players.ids()) {
    const int points = realm.relations[other].weariness;
    if (points == 0 || !state.are_fighting(player, other)) continue;
    if (points < 0) spirit.rallied = rules.weariness.rallying_percent;
    if (rules.governments[realm.government].weary) {
      spirit.weary = std::max(spirit.weary, weary_percent(rules, points));
    }
  }
  return spirit;
}

}  // namespace limes::empire
