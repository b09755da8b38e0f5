#pragma once

#include "server/wire.hpp"

namespace limes::server {

/// Makes one player the only human, and hands any other human seat to the AI. With none named, it
/// is the player that the page would show. A game with no empire has no seat to choose.
Result<> keep_one_seat(game::Game& game, std::optional<int> seat, const Parallel& parallel);

/// A bot's side of the protocol. It can play the game that it was given and nothing else: it has no
/// way to another game, another seat, or the player's home.
class Agent {
 public:
  /// The rivals play until a seat is to act.
  Agent(game::Game& game, const Parallel& parallel);

  /// The rules, and the seat's whole screen.
  std::string greeting(std::vector<Message> left_out);

  /// The reply to one request. One that is malformed or refused changes nothing.
  std::string reply_to(std::string_view request_json);

 private:
  Checked<> serve(const Body& body, Reply& reply);

  game::Game& game_;
  game::Session session_;
  ScreenCopy copy_;
};

}  // namespace limes::server
