#include "server/game_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/save.hpp"
#include "server/system/compression.hpp"
#include "server/system/files.hpp"

namespace limes::server {
namespace {

namespace fs = std::filesystem;

/// Such as `.git`, and the `._` twins that macOS leaves in archives.
bool is_hidden(const fs::path& relative) {
  return std::any_of(relative.begin(), relative.end(),
                     [](const fs::path& part) { return part.string().starts_with('.'); });
}

Result<game::RuleFolder> read_rule_folder(const fs::path& folder) {
  std::error_code error;
  game::RuleFolder files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder, error)) {
    const fs::path relative = entry.path().lexically_relative(folder);
    if (relative.extension() != ".toml" || is_hidden(relative)) continue;
    Result<std::string> text = read_file(entry.path());
    if (!text) return pass_on(text);
    files.push_back({relative.generic_string(), {entry.path().string(), std::move(*text)}});
  }
  if (error) return fail(fmt::format("cannot read {}: {}", folder.string(), error.message()));
  if (files.empty()) return fail(fmt::format("{} holds no .toml file", folder.string()));
  std::ranges::sort(files, {}, &game::RuleFile::path);
  return files;
}

Result<import::Product> unpack_or_import(const import::Source& source,
                                         const std::vector<fs::path>& mods) {
  if (const Result<> sensible = import::check_choices(source); !sensible) return pass_on(sensible);
  if (looks_compressed(source.file.text)) {
    if (!mods.empty()) return fail("a Limes save keeps its own rules, and takes no mod");
    Result<game::Game> game = decompress(source.file.text).and_then(game::read_save);
    if (!game) return pass_on(game);
    return import::Imported{std::move(*game), {}};
  }
  if (!import::takes(source.file)) return fail("it is damaged, or is not a Limes save");
  const Result<game::RuleFolders> rules = read_rule_folders(mods);
  if (!rules) return pass_on(rules);
  return import::import_file(*rules, source);
}

tl::unexpected<Error> cannot_open(const import::Source& source, std::string_view cause) {
  return fail(fmt::format("cannot open {}: {}", source.file.name, cause));
}

}  // namespace

Result<game::RuleFolders> read_rule_folders(const std::vector<fs::path>& mods) {
  std::vector<fs::path> paths{fs::weakly_canonical(program_folder() / "rules")};
  paths.insert(paths.end(), mods.begin(), mods.end());

  game::RuleFolders folders;
  for (const fs::path& path : paths) {
    Result<game::RuleFolder> folder = read_rule_folder(path);
    if (!folder) return pass_on(folder);
    folders.push_back(std::move(*folder));
  }
  return folders;
}

std::string pack_game(const game::Game& game) {
  return compress(game::write_save(game));
}

Result<import::Source> read_source(const fs::path& path) {
  Result<std::string> bytes = read_file(path);
  if (!bytes) return pass_on(bytes);
  import::Source source{{ path.filename().string(), std::move(*bytes) }};
  if (!import::takes(source.file)) return source;

  std::error_code unlisted;
  for (const auto& entry : fs::directory_iterator(fs::absolute(path).parent_path(), unlisted)) {
    const std::string name = entry.path().filename().string();
    if (!import::is_companion(name) || !entry.is_regular_file(unlisted)) continue;
    Result<std::string> companion = read_file(entry.path());
    if (!companion) return pass_on(companion);
    source.beside.push_back({name, std::move(*companion)});
  }
  std::ranges::sort(source.beside, {}, &SourceFile::name);
  return source;
}

Result<import::Product> open_any(const import::Source& source, const std::vector<fs::path>& mods) {
  Result<import::Product> opened = unpack_or_import(source, mods);
  if (!opened) return cannot_open(source, opened.error().text);
  return opened;
}

Result<import::Imported> open_game(const import::Source& source) {
  Result<import::Product> opened = open_any(source);
  if (!opened) return pass_on(opened);
  if (auto* game = std::get_if<import::Imported>(&*opened)) return std::move(*game);
  return cannot_open(source, std::holds_alternative<import::ImportedMod>(*opened)
                                 ? "it is a balance table, of which `limes import` makes a mod"
                                 : "it is a text archive, which `limes import` turns into JSON");
}

Result<import::Imported> open_game_file(const fs::path& path) {
  return read_source(path).and_then(open_game);
}

}  // namespace limes::server
