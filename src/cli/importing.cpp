#include <fmt/core.h>

#include "cli/sources.hpp"
#include "cli/summaries.hpp"

namespace limes::cli {
namespace {

/// A name that the player did not choose must not replace what they have.
Result<std::string> output_of(const ImportArguments& arguments, std::string_view ending) {
  if (arguments.output) return *arguments.output;
  const std::string path = std::filesystem::path(arguments.file).stem().string().append(ending);
  if (std::filesystem::exists(path)) return fail(path + " is there already; name one with -o");
  fmt::print(stderr, "Writing {}\n", path);
  return path;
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
  print_written("mod", *folder, arguments.json, {mod.left_out, mod.uninterpreted});
  return {};
}

Result<> deliver(const import::ImportedTexts& texts, const ImportArguments& arguments) {
  if (!arguments.output) {
    fmt::print("{}\n", texts.json);
    return {};
  }
  return server::write_file(*arguments.output, texts.json + "\n").map([&] {
    print_written("texts", *arguments.output, arguments.json);
  });
}

}  // namespace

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
