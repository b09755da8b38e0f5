#include <fmt/core.h>
#include <spawn.h>
#include <unistd.h>

#include <iostream>

#include "cli/sources.hpp"
#include "cli/verbs.hpp"
#include "cli/wording.hpp"
#include "server/game_files.hpp"
#include "server/host.hpp"
#include "server/system/files.hpp"
#include "server/system/threads.hpp"
#include "server/web_server.hpp"

namespace limes::cli {
namespace {

Result<> open_in(server::Host& host, const PlayArguments& arguments) {
  return read_source(*arguments.file, arguments.choices)
      .and_then([&](const import::Source& source) {
        return server::open_game(source, {arguments.mods.begin(), arguments.mods.end()});
      })
      .and_then(
          [&](import::Imported&& game) { return host.open(std::move(game)).map_error(as_error); });
}

void open_browser(std::string url) {
  std::string program = "xdg-open";
  const std::array<char*, 3> arguments{program.data(), url.data(), nullptr};
  pid_t browser = 0;
  if (posix_spawnp(&browser, program.data(), nullptr, nullptr, arguments.data(), environ) != 0) {
    fmt::print(stderr, "No browser could be started. Open the address yourself.\n");
  }
}

}  // namespace

Result<> play(const PlayArguments& arguments) {
  server::Host host(arguments.home.value_or(server::user_data_folder()), server::thread_pool());
  if (Result<> read = host.mods().bring({arguments.mods.begin(), arguments.mods.end()}); !read) {
    return read;
  }
  if (arguments.file) {
    if (Result<> opened = open_in(host, arguments); !opened) return opened;
  }
  Result<server::Site> site = server::Site::of(host, server::program_folder() / "client");
  if (!site) return pass_on(site);

  const auto announce = [&](const std::string& url) {
    std::cout << url << std::endl;
    fmt::print(stderr, "Limes is ready at that address. Ctrl-C stops it.\n");
    if (!arguments.no_browser) open_browser(url);
  };
  return server::serve(*site, arguments.port, announce).and_then([&] {
    return host.close().map_error(as_error);
  });
}

}  // namespace limes::cli
