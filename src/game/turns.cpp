#include "game/turns.hpp"

#include "game/campaign/towns.hpp"
#include "game/commands.hpp"

namespace limes::game {

void take_turn(Game& game, Conduct conduct, const Parallel& parallel,
               const std::function<void()>& after_command) {
  const empire::PlayerId player = *empire::whose_turn(*game.empire);
  const int turn = game.empire->turn;
  const auto submit = [&](const empire::Command& command) {
    // Closing the round may make it this player's turn again, and that one is not ours to play.
    if (game.empire->turn != turn || empire::whose_turn(*game.empire) != player) return false;
    const Command order = EmpireOrder{command};
    if (!check(game, order)) return false;
    apply(game, order, parallel);
    after_command();
    return true;
  };

  // A guide's rivals hold still, and it has nothing to teach an AI.
  if (conduct == Conduct::ai && player == pupil) game.guide.reset();
  if (conduct == Conduct::ai && !game.guide) {
    if (game.campaign) hand_towns_to_governors(game, player);
    empire::ai::play_turn(empire::View(game.rules.empire, *game.empire, player), submit);
  }
  submit(empire::DecideCapture{.keep = true});
  submit(empire::EndTurn{});
}

empire::PlayerId seat_of(const empire::State& empire) {
  const auto& players = empire.players;
  const std::optional<empire::PlayerId> acting = empire::whose_turn(empire);
  if (acting && players[*acting].human) return *acting;
  const auto best = std::ranges::max_element(players, {}, [](const empire::Player& player) {
    return std::pair(player.human, player.alive);
  });
  return players.id_of(*best);
}

void play_until_a_seat_acts(Game& game, const Parallel& parallel) {
  if (!game.empire) return;
  while (const std::optional<empire::PlayerId> acting = empire::whose_turn(*game.empire)) {
    const empire::PlayerId seat = seat_of(*game.empire);
    if (*acting == seat || !game.empire->players[seat].alive) return;
    take_turn(game, Conduct::ai, parallel);
  }
}

}  // namespace limes::game
