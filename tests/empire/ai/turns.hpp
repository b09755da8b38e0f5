#pragma once

#include "empire/support/games.hpp"

namespace limes::empire::testing {

/// The AI plays the first seat for some rounds, while the others do nothing. Gives its commands.
inline std::vector<Command> let_ai_play(Tabletop& game, int rounds) {
  std::vector<Command> given;
  for (int round = 0; round < rounds && !game.state.winner; ++round) {
    ai::play_turn(game.view(), [&](const Command& command) {
      if (!check(game.rules, game.state, first_player, command)) return false;
      apply(game.rules, game.state, first_player, command);
      given.push_back(command);
      return true;
    });
    while (whose_turn(game.state)) game.play(EndTurn{});
    if (!game.state.winner) game.pass_rounds();
  }
  return given;
}

template <class Kind>
std::vector<Kind> only(const std::vector<Command>& commands) {
  std::vector<Kind> found;
  for (const Command& command : commands) {
    if (const auto* kind = std::get_if<Kind>(&command)) found.push_back(*kind);
  }
  return found;
}

inline void chart_the_world(Tabletop& game) {
  for (Memory& memory : game.player(first_player).memory) memory.explored = true;
}

inline void add_units(Tabletop& game, PlayerId owner, std::string_view key, Point at, int count) {
  for (int added = 0; added < count; ++added) game.add_unit(owner, key, at);
}

/// Shallow water everywhere, but for islands of this radius.
inline void make_islands(Tabletop& game, const std::vector<Point>& centres, int radius) {
  const MapShape& shape = game.state.world.shape;
  for (const Point at : shape.all_tiles()) game.set_terrain(at, "coast");
  for (const Point centre : centres) {
    for (const Point at : shape.within(centre, radius)) game.set_terrain(at, "grassland");
  }
}

}  // namespace limes::empire::testing
