#include "server/agent.hpp"

#include <fmt/core.h>

#include "game/turns.hpp"

namespace limes::server {

Result<> keep_one_seat(game::Game& game, std::optional<int> seat, const Parallel& parallel) {
  if (!game.empire) return seat ? fail("only a campaign or an empire has seats") : Result<>{};
  empire::State& empire = *game.empire;

  // Seats are counted as the summary lists them.
  std::vector<empire::PlayerId> seats;
  for (const empire::PlayerId id : empire.players.ids()) {
    if (!empire.players[id].barbarian) seats.push_back(id);
  }
  if (seat && (*seat < 0 || *seat >= count_of(seats))) {
    return fail("the seat " + Faults::out_of_range(*seat, 0, count_of(seats) - 1));
  }
  const empire::PlayerId chosen = seat ? seats[*seat] : game::seat_of(empire);
  if (seat && !empire.players[chosen].alive) return fail(fmt::format("seat {} is defeated", *seat));

  // Humans play first, so the turn may now pass, and no question must be left open.
  if (empire.capture && empire::whose_turn(empire) != chosen) {
    game::apply(game, game::EmpireOrder{empire::DecideCapture{.keep = true}}, parallel);
  }
  for (const empire::PlayerId id : seats) empire.players[id].human = id == chosen;
  empire.players[chosen].awaits_bonus_units = false;
  return {};
}

Agent::Agent(game::Game& game, const Parallel& parallel) : game_(game), session_(game, parallel) {
  game::play_until_a_seat_acts(game, parallel);
}

std::string Agent::greeting(std::vector<Message> left_out) {
  Reply reply;
  reply.opened = OpenedGame{game_.mode, game_.rules, std::move(left_out)};
  reply.changes = copy_.catch_up(&session_);
  return write_reply(reply);
}

std::string Agent::reply_to(std::string_view request_json) {
  Reply reply;
  const Checked<> served = read_request(request_json, reply).and_then([&](const Request& request) {
    return serve(request.body, reply);
  });
  if (!served) reply.refusal = served.error();
  return write_reply(reply);
}

Checked<> Agent::serve(const Body& body, Reply& reply) {
  if (std::holds_alternative<ListLegal>(body)) {
    reply.legal = session_.legal_commands();
    return {};
  }
  const auto* play = std::get_if<Play>(&body);
  if (play == nullptr) return refuse("server-not-for-agents");
  return session_.handle(play->request).map([&](game::Handled&& handled) {
    reply.answer = std::move(handled.answer);
    if (!reply.answer) reply.changes = copy_.catch_up(&session_);
  });
}

}  // namespace limes::server
