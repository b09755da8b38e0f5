#include "game/history/border_history.hpp"

#include "empire/turn/standing.hpp"
#include "empire/turn/turn.hpp"

namespace limes::game {
namespace {

std::vector<Holding> unheld_world(const empire::State& empire) {
  std::vector<Holding> tiles(empire.world.tiles.size());
  for (int tile = 0; tile < count_of(tiles); ++tile) tiles[tile].tile = tile;
  return tiles;
}

/// A tile changes hands only a few times in a game, so going over them all needs no cache.
std::vector<Holding> changes_since(const empire::State& empire, const BorderHistory& history) {
  std::vector<Holding> recorded = unheld_world(empire);
  for (const BorderRound& round : history) {
    for (const Holding& change : round.changes) recorded[change.tile] = change;
  }
  std::vector<Holding> held = unheld_world(empire);
  for (Holding& each : held) each.owner = empire.world.tiles[each.tile].owner;
  for (const empire::City& city : empire.cities) {
    held[empire.world.shape.index_of(city.at)].city = true;
  }
  std::erase_if(held, [&](const Holding& each) { return each == recorded[each.tile]; });
  return held;
}

std::vector<BorderFrame> frames_of(const empire::Rules& rules, const empire::State& empire,
                                   const BorderHistory& history) {
  std::vector<BorderFrame> frames;
  auto round = history.begin();
  // An imported game's history starts where Limes took it up.
  const int first = history.empty() ? empire.turn : round->turn;
  for (int turn = first; turn <= empire.turn; ++turn) {
    BorderFrame& frame = frames.emplace_back(BorderFrame{turn, empire::year_of(rules, turn)});
    if (round != history.end() && round->turn == turn) frame.changes = (round++)->changes;
  }
  std::ranges::copy(changes_since(empire, history), std::back_inserter(frames.back().changes));
  return frames;
}

std::vector<FinalStanding> final_standings(const empire::Rules& rules,
                                           const empire::State& empire) {
  std::vector<FinalStanding> standings;
  for (const empire::PlayerId player : empire.players.ids()) {
    if (empire.players[player].barbarian) continue;
    const empire::Standing each = empire::standing_of(rules, empire, player);
    standings.push_back(
        {player, each.alive, each.cities, each.population, each.culture, each.score});
  }
  std::ranges::stable_sort(standings, std::greater(), [&](const FinalStanding& each) {
    return std::tuple(empire.winner && empire.winner->player == each.player, each.alive,
                      each.score);
  });
  return standings;
}

}  // namespace

void record_borders(const empire::State& empire, BorderHistory& history) {
  const std::vector<Holding> changes = changes_since(empire, history);
  if (!changes.empty()) history.push_back({empire.turn, {changes.begin(), changes.end()}});
}

void check_history(const empire::State& empire, const BorderHistory& history, Faults& faults) {
  int last_turn = 0;
  for (const BorderRound& round : history) {
    if (!faults.within(round.turn, last_turn + 1, empire.turn)) return;
    last_turn = round.turn;
    faults.expect(!round.changes.empty(), round.changes, "must not be empty");
    int last_tile = -1;
    for (const Holding& change : round.changes) {
      if (!faults.within(change.tile, last_tile + 1, count_of(empire.world.tiles) - 1)) return;
      last_tile = change.tile;
    }
  }
}

Checked<WorldHistory> history_for(const empire::Rules& rules, const empire::State& empire,
                                  const BorderHistory& history, empire::PlayerId seat) {
  if (!empire.winner && empire.players[seat].alive) return refuse("game-not-over");
  WorldHistory told{.frames = frames_of(rules, empire, history),
                    .standings = final_standings(rules, empire)};
  for (const empire::Tile& tile : empire.world.tiles) told.terrain.push_back(tile.terrain);
  return told;
}

}  // namespace limes::game
