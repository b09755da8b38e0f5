#include <fmt/format.h>

#include "base/schema/json.hpp"
#include "cli/verbs.hpp"
#include "game/mods/rules_report.hpp"
#include "server/rule_files.hpp"
#include "server/wire.hpp"

namespace limes::cli {
namespace {

std::string line_for(const schema::Mistake& fault) {
  const std::string place = fault.file ? fmt::format("{}:{}: ", *fault.file, *fault.line) : "";
  return place + fault.text + (fault.suggestion ? "; " + *fault.suggestion : "");
}

void print_findings(const game::RulesReport& report) {
  fmt::print("The rules are sound. Rules version {}, save format {}.\n", report.rules_version,
             report.save_format);
  for (const game::FieldReport& field : report.fields) {
    if (!field.interpreted) fmt::print("{} is kept, but affects nothing.\n", field.path);
  }
  for (const std::string& note : report.notes) fmt::print("Note: {}\n", note);
}

}  // namespace

Result<> check_rules(const CheckArguments& arguments) {
  const Result<game::RuleFolders> folders =
      server::read_rule_folders({arguments.mods.begin(), arguments.mods.end()});
  if (!folders) return pass_on(folders);
  const game::RulesReport report = game::report_on_rules(*folders, {server::stock_sprites()});

  if (arguments.json) fmt::print("{}\n", to_json(report));
  if (!arguments.json && report.faults.empty()) print_findings(report);
  if (report.faults.empty()) return {};
  std::vector<std::string> lines;
  lines.reserve(report.faults.size());
  for (const schema::Mistake& fault : report.faults) lines.push_back(line_for(fault));
  return fail(fmt::format("{}", fmt::join(lines, "\n")));
}

Result<> print_schema(const SchemaArguments& /*arguments*/) {
  fmt::print("{}", server::protocol_schema());
  return {};
}

}  // namespace limes::cli
