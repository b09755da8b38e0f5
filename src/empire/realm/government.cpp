#include "empire/realm/government.hpp"

#include "empire/cities/citizens.hpp"
#include "empire/cities/corruption.hpp"
#include "empire/realm/research.hpp"
#include "empire/state/events.hpp"

namespace limes::empire {

Checked<> check_government(const Rules& rules, const Player& player, GovernmentId government) {
  if (government == rules.revolution.anarchy) return refuse("empire-no-such-item");
  const GovernmentId settled =
      player.revolution ? player.revolution->government : player.government;
  if (government == settled) return refuse("empire-same-government");
  return check_tech(rules, player, rules.governments[government].tech);
}

void revolt(const Rules& rules, State& state, PlayerId player, GovernmentId government) {
  Player& realm = state.players[player];
  if (realm.revolution) {
    realm.revolution->government = government;
    return;
  }
  const RevolutionRules& numbers = rules.revolution;
  const std::int64_t for_size = numbers.most_extra_turns * ideal_scale * count_of(realm.cities) /
                                ideal_cities(rules, state, player, 0);
  const int turns = state.random.between(numbers.least_turns, numbers.most_turns) +
                    static_cast<int>(std::min<std::int64_t>(numbers.most_extra_turns, for_size));
  realm.revolution = Revolution{government, turns};
  realm.government = numbers.anarchy;
  arrange_realm(rules, state, player);
  notify(state, player, Tone::plain, std::nullopt,
         Message("empire-anarchy").number("turns", turns));
}

void advance_revolution(const Rules& rules, State& state, PlayerId player) {
  Player& realm = state.players[player];
  if (!realm.revolution || --realm.revolution->turns > 0) return;
  realm.government = realm.revolution->government;
  realm.revolution.reset();
  arrange_realm(rules, state, player);
  notify(
      state, player, Tone::good, std::nullopt,
      Message("empire-new-government").term("government", rules.governments[realm.government].key));
}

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

WarSpirit war_spirit(const Rules& rules, const State& state, PlayerId player) {
  const Player& realm = state.players[player];
  WarSpirit spirit;
  for (const PlayerId other : state.players.ids()) {
    const int points = realm.relations[other].weariness;
    if (points == 0 || !state.are_fighting(player, other)) continue;
    if (points < 0) spirit.rallied = rules.weariness.rallying_percent;
    if (!rules.governments[realm.government].weary) continue;
    for (const WearinessBand& band : rules.weariness.bands) {
      if (points > band.above) spirit.weary = std::max(spirit.weary, band.percent);
    }
  }
  return spirit;
}

}  // namespace limes::empire
