#pragma once

#include "empire/support/games.hpp"

namespace limes::empire::testing {

inline bool allows(const Tabletop& game, const Command& command) {
  return check(game.rules, game.state, whose_turn(game.state).value(), command).has_value();
}

inline void govern(Tabletop& game, PlayerId player, std::string_view key) {
  game.player(player).government = id_in(game.rules.governments, key);
}

inline void teach_all(Tabletop& game, PlayerId player) {
  for (const TechId tech : game.rules.techs.ids()) game.player(player).techs.add(tech);
}

/// The first row of a table that has an effect.
template <class Row, class Field>
const Row& row_with(const Table<Row>& table, Field Row::*effect) {
  for (const Row& row : table) {
    if (row.*effect != Field{}) return row;
  }
  throw std::runtime_error("no row has the effect");
}

/// Builds at a stroke the first improvement that has an effect.
template <class Field>
const Improvement& raise(Tabletop& game, CityId city, Field Improvement::*effect) {
  const Improvement& improvement = row_with(game.rules.improvements, effect);
  game.add_improvement(city, improvement.key);
  if (improvement.wonder) {
    game.state.wonders.push_back({game.rules.improvements.id_of(improvement), city});
  }
  return improvement;
}

inline void introduce(Tabletop& game, PlayerId a, PlayerId b) {
  game.player(a).stances[b] = Stance::peace;
  game.player(b).stances[a] = Stance::peace;
}

/// Three who have met. Each capital has its owner's id, and the first is at `uv(0, 0)`.
inline Tabletop three_neighbours(int humans = 3) {
  Tabletop game(3, humans);
  game.add_city(first_player, uv(0, 0));
  game.add_city(second_player, uv(8, 0));
  game.add_city(third_player, {2, 2});
  introduce(game, first_player, second_player);
  introduce(game, first_player, third_player);
  introduce(game, second_player, third_player);
  return game;
}

/// The first player has wine, on a road that runs to the second's capital.
inline Tabletop wine_road() {
  Tabletop game = three_neighbours();
  game.set_resource(uv(1, 0), "wine");
  for (int u = 1; u < 8; ++u) {
    game.state.world[uv(u, 0)].road = true;
    game.play(Disband{game.add_unit(first_player, "scout", uv(u, 0))});
  }
  game.refresh();
  return game;
}

/// Turns are ended, and a round closed if need be, until it is this player's.
inline void pass_to(Tabletop& game, PlayerId player) {
  while (whose_turn(game.state) != player) {
    if (whose_turn(game.state)) {
      game.play(EndTurn{});
    } else {
      game.pass_rounds();
    }
  }
}

/// The player whose turn it is proposes a deal, and a human accepts it on its own turn.
inline void strike_deal(Tabletop& game, const Deal& deal) {
  const PlayerId from = whose_turn(game.state).value();
  game.play(Propose{deal});
  pass_to(game, deal.with);
  game.play(AnswerOffer{from, true});
}

/// What a new worker of the first player does toward a mine in a round.
inline int work_done(Tabletop& game) {
  game.play(Work{game.add_unit(first_player, "worker", uv(1, 0)), Job::mine});
  game.pass_rounds();
  return game.state.world.progress.at(0).work;
}

inline int galley_moves(Tabletop& game) {
  game.set_terrain(uv(5, 0), "coast");
  const UnitId galley = game.add_unit(first_player, "galley", uv(5, 0));
  game.pass_rounds();
  return game.unit(galley).moves / game.rules.land.road_steps_per_move;
}

inline int count_units(const Tabletop& game, PlayerId owner) {
  return count_of(game.view(owner).my_units());
}

}  // namespace limes::empire::testing
