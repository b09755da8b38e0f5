#include "cli/summaries.hpp"

#include <fmt/core.h>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "base/schema/json.hpp"
#include "cli/wording.hpp"
#include "server/game_files.hpp"
#include "server/system/files.hpp"

namespace limes::cli {
namespace {

template <class Value>
boost::json::value json_of(const Value& value) {
  return boost::json::parse(to_json(value));
}

std::string with_report(boost::json::object summary, const ImportReport& report) {
  if (!report.left_out.empty()) summary["left_out"] = json_of(report.left_out);
  if (!report.uninterpreted.empty()) summary["uninterpreted"] = json_of(report.uninterpreted);
  if (report.offer) summary["offer"] = json_of(report.offer);
  return boost::json::serialize(summary);
}

void print_summary(const std::string& summary, const ImportReport& report) {
  fmt::print("{}\n", summary);
  std::fflush(stdout);
  const auto tell = [](const auto& part) { fmt::print(stderr, "{}\n", plain_words(part)); };
  for (const empire::KeptField& field : report.uninterpreted) tell(field);
  for (const Message& note : report.left_out) tell(note);
  if (report.offer) tell(*report.offer);
}

}  // namespace

ImportReport report_on(const import::Imported& imported) {
  if (!imported.origin) return {imported.left_out};
  return {imported.left_out, imported.game.rules.empire.uninterpreted, imported.origin->offer};
}

Result<> save_and_summarise(const game::Game& game, const std::optional<std::string>& output,
                            bool json, const ImportReport& report) {
  if (output) {
    if (Result<> saved = server::write_file(*output, server::pack_game(game)); !saved) return saved;
  }
  const game::Summary summary = game::summary_of(game);
  const auto as_json = [&](const auto& of_the_mode) {
    return with_report(json_of(of_the_mode).as_object(), report);
  };
  print_summary(json ? std::visit(as_json, summary) : plain_words(summary), report);
  return {};
}

void print_written(std::string_view what, const std::string& path, bool json,
                   const ImportReport& report) {
  boost::json::object summary;
  summary[what] = path;
  print_summary(json ? with_report(summary, report) : fmt::format("{} written to {}", what, path),
                report);
}

}  // namespace limes::cli
