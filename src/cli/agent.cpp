#include "server/agent.hpp"

#include <csignal>
#include <iostream>

#include "cli/verbs.hpp"
#include "server/game_files.hpp"
#include "server/limits.hpp"
#include "server/system/files.hpp"
#include "server/system/threads.hpp"

namespace limes::cli {
namespace {

/// The next line, or none at the end. Of one past the limit, only enough is kept to refuse it.
std::optional<std::string> next_request() {
  std::string line;
  int letter = 0;
  while ((letter = std::getchar()) != EOF && letter != '\n') {
    if (line.size() <= server::most_message_bytes) line += static_cast<char>(letter);
  }
  if (letter == EOF && line.empty()) return std::nullopt;
  return line;
}

void converse(server::Agent& agent) {
  while (const std::optional<std::string> line = next_request()) {
    if (line->find_first_not_of(" \t\r") == std::string::npos) continue;
    if (!(std::cout << agent.reply_to(*line) << std::endl)) return;
  }
}

}  // namespace

Result<> agent(const AgentArguments& arguments) {
  Result<import::Imported> opened = server::open_game_file(arguments.file);
  if (!opened) return pass_on(opened);
  game::Game& game = opened->game;
  const Parallel threads = server::thread_pool(arguments.threads);
  if (!arguments.all_seats) {
    if (Result<> seated = server::keep_one_seat(game, arguments.seat, threads); !seated) {
      return seated;
    }
  }
  if (arguments.output) {
    if (Result<> room = server::check_writable(*arguments.output); !room) return room;
  }

  // A bot that dies must not take its game with it.
  std::signal(SIGPIPE, SIG_IGN);
  server::Agent agent(game, threads);
  std::cout << agent.greeting(std::move(opened->left_out)) << std::endl;
  converse(agent);
  return arguments.output ? server::write_file(*arguments.output, server::pack_game(game))
                          : Result<>{};
}

}  // namespace limes::cli
