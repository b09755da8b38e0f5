#include <fmt/core.h>
#include <unistd.h>

#include "base/schema/json.hpp"
#include "cli/sources.hpp"
#include "cli/verbs.hpp"
#include "cli/wording.hpp"
#include "game/headless/run.hpp"
#include "game/start/new_game.hpp"
#include "server/game_files.hpp"
#include "server/system/files.hpp"
#include "server/system/threads.hpp"

namespace limes::cli {
namespace {

/// What an import has to tell. It is empty for a save of our own.
struct ImportReport {
  std::vector<Message> left_out;
  std::vector<empire::KeptField> uninterpreted;
  std::optional<game::ImportOffer> offer;
};

ImportReport report_on(const import::Imported& imported) {
  if (!imported.origin) return {imported.left_out};
  return {imported.left_out, imported.game.rules.empire.uninterpreted, imported.origin->offer};
}

/// The summary goes to stdout, and the report of an import after it to stderr. As JSON the report
/// is also a part of the summary.
void print_summary(std::string summary, const ImportReport& report, bool json) {
  const auto add = [&](std::string_view key, bool given, const auto& value) {
    if (json && given)
      summary.insert(summary.size() - 1, fmt::format(R"(,"{}":{})", key, to_json(value)));
  };
  add("left_out", !report.left_out.empty(), report.left_out);
  add("uninterpreted", !report.uninterpreted.empty(), report.uninterpreted);
  add("offer", report.offer.has_value(), report.offer);
  fmt::print("{}\n", summary);
  std::fflush(stdout);
  for (const empire::KeptField& field : report.uninterpreted)
    fmt::print(stderr, "{}\n", plain_words(field));
  for (const Message& note : report.left_out) fmt::print(stderr, "{}\n", plain_words(note));
  if (report.offer) fmt::print(stderr, "{}\n", plain_words(*report.offer));
}

Result<> save_and_summarise(const game::Game& game, const std::optional<std::string>& output,
                            bool json, const ImportReport& report = {}) {
  if (output) {
    if (Result<> saved = server::write_file(*output, server::pack_game(game)); !saved) return saved;
  }
  const game::Summary summary = game::summary_of(game);
  const auto as_json = [](const auto& of_the_mode) { return to_json(of_the_mode); };
  print_summary(json ? std::visit(as_json, summary) : plain_words(summary), report, json);
  return {};
}

/// A name that the player did not choose must not replace what he has.
Result<std::string> output_of(const ImportArguments& arguments, std::string_view ending) {
  if (arguments.output) return *arguments.output;
  const std::string path = std::filesystem::path(arguments.file).stem().string().append(ending);
  if (std::filesystem::exists(path)) return fail(path + " is there already; name one with -o");
  fmt::print(stderr, "Writing {}\n", path);
  return path;
}

void print_written(std::string_view what, const std::string& path, const ImportReport& report,
                   bool json) {
  print_summary(json ? fmt::format(R"({{"{}":{}}})", what, to_json(path))
                     : fmt::format("{} written to {}", what, path),
                report, json);
}

Result<> deliver(const import::Imported& imported, const ImportArguments& arguments) {
  return output_of(arguments, ".limes").and_then([&](const std::string& path) {
    return save_and_summarise(imported.game, path, arguments.json, report_on(imported));
  });
}

Result<> deliver(const import::ImportedMod& mod, const ImportArguments& arguments) {
  const Result<std::string> folder = output_of(arguments, "");
  if (!folder) return pass_on(folder);
  for (const game::RuleFile& file : mod.files) {
    const std::filesystem::path path = std::filesystem::path(*folder) / file.path;
    std::error_code told_by_the_write;
    std::filesystem::create_directories(path.parent_path(), told_by_the_write);
    if (Result<> written = server::write_file(path, file.source.text); !written) return written;
  }
  print_written("mod", *folder, {mod.left_out, mod.uninterpreted}, arguments.json);
  return {};
}

Result<> deliver(const import::ImportedTexts& texts, const ImportArguments& arguments) {
  if (!arguments.output) {
    fmt::print("{}\n", texts.json);
    return {};
  }
  return server::write_file(*arguments.output, texts.json + "\n").map([&] {
    print_written("texts", *arguments.output, {}, arguments.json);
  });
}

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
  return run_with_progress(opened->game, arguments).and_then([&] {
    return save_and_summarise(opened->game, arguments.output, arguments.json, report_on(*opened));
  });
}

Result<> show(const ShowArguments& arguments) {
  const Result<import::Imported> opened = server::open_game_file(arguments.file);
  if (!opened) return pass_on(opened);
  return save_and_summarise(opened->game, std::nullopt, arguments.json, report_on(*opened));
}

Result<> import_file(const ImportArguments& arguments) {
  Result<import::Source> source = read_source(arguments.file, arguments.choices);
  if (!source) return pass_on(source);
  source->choices.as_mod = arguments.as_mod;
  const Result<import::Product> product =
      server::open_any(*source, {arguments.mods.begin(), arguments.mods.end()});
  if (!product) return pass_on(product);
  return std::visit([&](const auto& made) { return deliver(made, arguments); }, *product);
}

}  // namespace limes::cli
