// The libFuzzer target for the protocol, a bot's and a page's. tests/fuzz/run.sh runs it.

#include <iostream>

#include "base/schema/json.hpp"
#include "fuzz/games.hpp"
#include "game/save.hpp"
#include "server/agent.hpp"
#include "server/connection.hpp"
#include "support/scratch.hpp"

namespace limes::fuzzing {
namespace {

using game::testing::CommandsByKind;

/// Listing is slow, so it is done once for each game, as it stands at the start.
const CommandsByKind& legal_in(int which) {
  static std::map<int, CommandsByKind> lists;
  if (!lists.contains(which)) {
    game::Game game = games()[which];
    lists[which] = game::testing::legal_by_kind(game::Session(game, one_by_one));
  }
  return lists[which];
}

/// Mostly a request to play. Sometimes any other, and sometimes one with its text spoilt.
std::string next_line(const CommandsByKind& legal, FuzzedDataProvider& input) {
  const testing::Choose choose = choices_from(input);
  const int manner = choose(8);
  server::Request request;
  if (manner == 7) {
    testing::invent(schema::mutable_ref_to(request), choose);
  } else {
    request.body = server::Play{game::testing::random_request(legal, choose)};
  }
  std::string line = to_json(request);
  if (manner != 6) return line;
  const int place = choose(count_of(line));
  const int length = choose(8);
  return line.replace(place, length, input.ConsumeRandomLengthString(16));
}

template <class Party>
void talk_to(Party& party, const CommandsByKind& legal, FuzzedDataProvider& input) {
  constexpr int most_lines = 12;
  for (int sent = 0; sent < most_lines && input.remaining_bytes() > 0; ++sent) {
    party.reply_to(next_line(legal, input));
  }
}

void insist_that_it_is_sound(const game::Game& game) {
  const Result<> sound = game::check_game(game);
  if (sound) return;
  std::cerr << "the requests left the game unsound: " << sound.error().text << '\n';
  std::abort();
}

void try_conversation(FuzzedDataProvider& input) {
  const testing::Choose choose = choices_from(input);
  const int which = choose(count_of(games()));
  game::Game game = games()[which];

  // A page's game is also stored, which takes far longer.
  if (choose(16) < 15) {
    server::Agent agent(game, one_by_one);
    talk_to(agent, legal_in(which), input);
    return insist_that_it_is_sound(game);
  }
  const testing::Scratch home;
  server::Host host(home.path(), one_by_one);
  testing::must(host.open(import::Imported{std::move(game), {}}));
  server::Connection connection(host);
  talk_to(connection, legal_in(which), input);
  if (host.game() != nullptr) insist_that_it_is_sound(*host.game());
}

}  // namespace
}  // namespace limes::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  FuzzedDataProvider input(data, size);
  limes::fuzzing::try_conversation(input);
  return 0;
}
