#include <fmt/core.h>
#include <unistd.h>

#include "cli/summaries.hpp"
#include "cli/verbs.hpp"
#include "game/headless/run.hpp"
#include "game/start/new_game.hpp"
#include "server/game_files.hpp"
#include "server/system/files.hpp"
#include "server/system/threads.hpp"

namespace limes::cli {
namespace {

/// One line on a terminal, written over and then wiped. A pipe gets nothing.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() {
    if (shown_) fmt::print(stderr, "\r\x1b[K");
  }

  void show(int done, int most) {
    const int share = percent(done, most);
    if (!on_terminal_ || shown_ == share) return;
    shown_ = share;
    fmt::print(stderr, "\rPlaying: {}%", share);
  }

 private:
  bool on_terminal_ = isatty(STDERR_FILENO) != 0;
  std::optional<int> shown_;
};

Result<> run_with_progress(game::Game& game, const RunArguments& arguments) {
  ProgressLine line;
  return game::run(game, arguments.options, server::thread_pool(arguments.threads),
                   [&](int done, int most) { line.show(done, most); });
}

}  // namespace

Result<> make_new(const NewArguments& arguments) {
  const Result<game::Game> game =
      server::read_rule_folders({arguments.mods.begin(), arguments.mods.end()})
          .and_then([&](const auto& folders) { return game::new_game(folders, arguments.setup); });
  if (!game) return pass_on(game);
  return save_and_summarise(*game, arguments.output, arguments.json);
}

Result<> run(const RunArguments& arguments) {
  Result<import::Imported> opened = server::open_game_file(arguments.file);
  if (!opened) return pass_on(opened);
  if (arguments.output) {
    if (Result<> room = server::check_writable(*arguments.output); !room) return room;
  }
  return run_with_progress(opened->game, arguments).and_then([&] {
    return save_and_summarise(opened->game, arguments.output, arguments.json, report_on(*opened));
  });
}

Result<> show(const ShowArguments& arguments) {
  const Result<import::Imported> opened = server::open_game_file(arguments.file);
  if (!opened) return pass_on(opened);
  return save_and_summarise(opened->game, std::nullopt, arguments.json, report_on(*opened));
}

}  // namespace limes::cli
