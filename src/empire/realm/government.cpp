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

}  // namespace limes::empire
