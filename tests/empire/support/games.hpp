#pragma once

#include "empire/support/tabletop.hpp"

namespace limes::empire::testing {

/// The AI plays every seat until this turn or a win. `after_change` follows each command and round.
inline void autoplay(
    Tabletop& game, int last_turn, const std::function<void()>& after_change = [] {}) {
  while (!game.state.winner && game.state.turn < last_turn) {
    while (const std::optional<PlayerId> player = whose_turn(game.state)) {
      ai::play_turn(game.view(*player), [&](const Command& command) {
        if (!check(game.rules, game.state, *player, command)) return false;
        apply(game.rules, game.state, *player, command);
        after_change();
        return true;
      });
    }
    close_round(game.rules, game.state);
    game.expect_sound();
    after_change();
  }
}

/// Two humans, each with a capital far from `uv(0, 0)`.
inline Tabletop two_realms() {
  Tabletop game;
  game.add_city(first_player, {2, 2});
  game.add_city(second_player, {2, 36});
  return game;
}

inline Tabletop two_realms_at_war() {
  Tabletop game = two_realms();
  game.start_war(first_player, second_player);
  return game;
}

/// One human's capital at `uv(0, 0)`, and another's far away.
inline Tabletop lone_capital(int size = 1, int culture = 0) {
  Tabletop game;
  game.add_city(first_player, uv(0, 0), size, culture);
  game.add_city(second_player, {2, 36});
  return game;
}

inline constexpr CityId capital{0};

inline void pave(Tabletop& game) {
  for (Tile& tile : game.state.world.tiles) tile.road = true;
  game.refresh();
}

}  // namespace limes::empire::testing

namespace limes::empire {

inline std::ostream& operator<<(std::ostream& out, Yield yield) {
  return out << yield.food << "/" << yield.shields << "/" << yield.commerce;
}

}  // namespace limes::empire
