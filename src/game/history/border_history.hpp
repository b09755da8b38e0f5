#pragma once

#include "empire/state/state.hpp"

/// Who held each tile in each round, for the end of the game.
namespace limes::game {

/// A tile as it was from one round on.
struct Holding {
  int tile = 0;  ///< Its index in the world.
  std::optional<empire::PlayerId> owner;
  bool city = false;

  friend bool operator==(const Holding&, const Holding&) = default;
};
LIMES_FIELDS(Holding, tile, owner, city)

struct BorderRound {
  int turn = 0;             ///< That began with these.
  Packed<Holding> changes;  ///< In order of tile, and never none.
};
LIMES_FIELDS(BorderRound, turn, changes)

/// Oldest first. Before the first round nobody holds anything.
using BorderHistory = std::vector<BorderRound>;

/// As a round closes.
void record_borders(const empire::State& empire, BorderHistory& history);

void check_history(const empire::State& empire, const BorderHistory& history, Faults& faults);

/// It shows the whole world, and so is refused until the game is over for the seat.
struct HistoryQuery {};
BOOST_DESCRIBE_STRUCT(HistoryQuery, (), ())

struct BorderFrame {
  int turn = 0;
  int year = 0;
  std::vector<Holding> changes;
};
LIMES_FIELDS(BorderFrame, turn, year, changes)

struct FinalStanding {
  empire::PlayerId player;
  bool alive = true;
  int cities = 0;
  int population = 0;
  int culture = 0;
  int score = 0;
};
LIMES_FIELDS(FinalStanding, player, alive, cities, population, culture, score)

struct WorldHistory {
  std::vector<empire::TerrainId> terrain;
  std::vector<BorderFrame> frames;       ///< One for each turn. The last is the world as it stands.
  std::vector<FinalStanding> standings;  ///< The winner, then the living, each by score.
};
LIMES_FIELDS(WorldHistory, terrain, frames, standings)

Checked<WorldHistory> history_for(const empire::Rules& rules, const empire::State& empire,
                                  const BorderHistory& history, empire::PlayerId seat);

}  // namespace limes::game
