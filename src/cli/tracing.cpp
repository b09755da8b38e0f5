#include <fmt/core.h>

#include "cli/verbs.hpp"
#include "server/game_files.hpp"
#include "server/system/files.hpp"

namespace limes::cli {
namespace {

template <class Trace>
Result<> print_trace(const std::string& file, Trace trace) {
  const Result<std::string> text = server::read_file(file);
  if (!text) return pass_on(text);
  const Result<std::string> json = trace(*text);
  if (!json) return fail(fmt::format("{}: {}", file, json.error().text));
  fmt::print("{}\n", *json);
  return {};
}

}  // namespace

Result<> trace_borders(const BorderArguments& arguments) {
  return print_trace(arguments.file, [&](std::string_view text) {
    return empire::trace_borders(text, arguments.model);
  });
}

Result<> trace_siege(const SketchArguments& arguments) {
  const Result<game::Rules> rules = server::read_rule_folders().and_then(
      [](const game::RuleFolders& folders) { return game::read_rules(folders, "siege"); });
  if (!rules) return pass_on(rules);
  return print_trace(arguments.file, [&](std::string_view text) {
    return siege::trace_sketch(rules->siege, text, arguments.cycles);
  });
}

}  // namespace limes::cli
