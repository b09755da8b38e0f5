#include "server/store/replay.hpp"

#include <span>

#include "base/schema/json.hpp"
#include "game/turns.hpp"
#include "game/undo.hpp"
#include "server/game_files.hpp"

namespace limes::server {
namespace {

/// How many of the commands can be trusted. Unless that is all of them, the game is spoilt.
std::size_t play_again(game::Game& game, std::span<const StoredCommand> commands,
                       const Parallel& parallel) {
  game::play_until_a_seat_acts(game, parallel);
  std::size_t matched = 0;
  for (std::size_t index = 0; index < commands.size(); ++index) {
    const Result<game::Command> command = from_json<game::Command>(commands[index].json);
    if (!command || !game::check(game, *command)) return matched;
    game::apply_undoably(game, *command, parallel);
    game::play_until_a_seat_acts(game, parallel);
    if (commands[index].hash.empty()) continue;
    if (commands[index].hash != hash_of_part(game, *command)) return matched;
    matched = index + 1;
  }
  return commands.size();
}

}  // namespace

std::string hash_of_part(const game::Game& game, const game::Command& command) {
  if (std::holds_alternative<game::Undo>(command)) return {};
  if (const auto* order = std::get_if<game::CityOrder>(&command)) {
    return hash_of(game.streets_of(order->city));
  }
  if (const auto* order = std::get_if<game::DefenceOrder>(&command)) {
    return hash_of(game.streets_of(order->city));
  }
  return game.empire ? hash_of(*game.empire) : hash_of(*game.siege);
}

Result<Replayed> replay(const StoredGame& stored, const Parallel& parallel) {
  std::span<const StoredCommand> commands = stored.commands;
  while (true) {
    Result<game::Game> game = unpack_game(stored.snapshot.bytes);
    if (!game) return pass_on(game);
    const std::size_t trusted = play_again(*game, commands, parallel);
    if (trusted == commands.size()) {
      game->undoable.clear();
      return Replayed{std::move(*game), static_cast<int>(stored.commands.size() - trusted)};
    }
    commands = commands.first(trusted);
  }
}

}  // namespace limes::server
