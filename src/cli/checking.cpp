#include <fmt/core.h>

#include "base/schema/json.hpp"
#include "cli/verbs.hpp"
#include "game/rules_report.hpp"
#include "server/game_files.hpp"

namespace limes::cli {

Result<> check_rules(const CheckArguments& arguments) {
  std::vector<std::filesystem::path> mods;
  if (arguments.mod) mods.emplace_back(*arguments.mod);
  const auto report = server::read_rule_folders(mods).and_then(game::report_on_rules);
  if (!report) return pass_on(report);

  if (arguments.json) {
    fmt::print("{}\n", to_json(*report));
    return {};
  }
  fmt::print("The rules are sound. Rules version {}, save format {}.\n", report->rules_version,
             report->save_format);
  for (const game::FieldReport& field : report->fields) {
    if (!field.interpreted) fmt::print("{} is kept, but affects nothing.\n", field.path);
  }
  return {};
}

}  // namespace limes::cli
