#include "game/support/random_play.hpp"

#include "base/schema/json.hpp"
#include "game/headless/run.hpp"
#include "game/save.hpp"
#include "game/start/new_game.hpp"
#include "game/support/games.hpp"
#include "game/turns.hpp"

namespace limes::game::testing {

Game under_way(Mode mode) {
  switch (mode) {
    case Mode::campaign: return army_at_the_walls();
    case Mode::empire: return contested_frontier();
    case Mode::city: return threatened_city();
    case Mode::siege: break;
  }
  return must(new_game(base_folders(), {.mode = Mode::siege, .scenario = "defence-1"}));
}

std::string kind_of(const Command& command) {
  return std::visit(
      []<class Order>(const Order& order) {
        if constexpr (requires { order.command; }) {
          const schema::Ref given = schema::ref_to(order.command);
          return given.type->members[given.extent()].name;
        } else {
          return schema::tag_of(typeid(Order));
        }
      },
      command);
}

Request as_request(const Command& command) {
  return std::visit([](const auto& order) { return Request{order}; }, command);
}

CommandsByKind legal_by_kind(const Session& session) {
  CommandsByKind by_kind;
  for (Legal& legal : session.legal_commands()) {
    by_kind[kind_of(legal.command)].push_back(std::move(legal.command));
  }
  return by_kind;
}

Request random_request(const CommandsByKind& listed, const Choose& choose) {
  Request request;
  const int manner = choose(3);
  if (manner == 0 || listed.empty()) {
    limes::testing::invent(schema::mutable_ref_to(request), choose);
    return request;
  }
  // The list is mostly of a few kinds, so a kind is chosen first.
  const auto& commands = std::next(listed.begin(), choose(count_of(listed)))->second;
  request = as_request(commands[choose(count_of(commands))]);
  if (manner == 1) limes::testing::tamper(schema::mutable_ref_to(request), choose);
  return request;
}

int play_at_random(Game& game, int requests, const Choose& choose) {
  constexpr int requests_to_a_list = 10;
  play_until_a_seat_acts(game, one_by_one);
  Session session(game, one_by_one);
  CommandsByKind listed;
  int accepted = 0;
  for (int sent = 0; sent < requests; ++sent) {
    if (sent % requests_to_a_list == 0) listed = legal_by_kind(session);
    // As it would arrive: the reader turns away what no client could send.
    const Result<Request> request = from_json<Request>(to_json(random_request(listed, choose)));
    if (!request || !session.handle(*request)) continue;
    ++accepted;
    session.screen();
  }
  return accepted;
}

Result<Game> play_tampered(Game game, const Choose& choose) {
  limes::testing::tamper(schema::mutable_ref_to(game), choose);
  return load_and_play(game);
}

Result<Game> load_and_play(const Game& game) {
  Result<Game> loaded = read_save(write_save(game));
  if (!loaded) return loaded;
  Session(*loaded, one_by_one).screen();
  RunOptions briefly{.automatic = true};
  (loaded->city ? briefly.months : briefly.turns) = loaded->siege ? 5 : 1;
  if (const Result<> ran = run(*loaded, briefly, one_by_one); !ran) return pass_on(ran);
  Session(*loaded, one_by_one).screen();
  return loaded;
}

}  // namespace limes::game::testing
