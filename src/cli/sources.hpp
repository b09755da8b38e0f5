#pragma once

#include "cli/verbs.hpp"
#include "server/game_files.hpp"
#include "server/system/files.hpp"

namespace limes::cli {

/// A file to open, with what the command line chose for it.
inline auto read_source(const std::string& path, const ImportChoices& choices) {
  Result<import::Source> source = server::read_source(path);
  if (!source) return source;
  source->choices = {.seat = choices.seat, .seed = choices.seed};
  if (!choices.rules) return source;
  return server::read_file(*choices.rules).map([&](std::string&& bytes) {
    source->choices.rules = {std::filesystem::path(*choices.rules).filename(), std::move(bytes)};
    return std::move(*source);
  });
}

}  // namespace limes::cli
