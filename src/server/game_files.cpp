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

Result<import::Imported> unpack_game(std::string_view bytes) {
  if (!looks_compressed(bytes)) return fail("it is damaged, or is not a Limes save");
  return decompress(bytes).and_then(game::read_save).map([](game::Game&& game) {
    return import::Imported{std::move(game), {}};
  });
}

Result<import::Imported> import_game(const std::string& file_name, std::string_view bytes) {
  const Result<game::RuleFolders> rules = read_rule_folders();
  if (!rules) return pass_on(rules);
  return import::import_game(*rules, fs::path(file_name).filename().string(), bytes);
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

Result<import::Imported> open_game(const std::string& file_name, std::string_view bytes) {
  const bool foreign = import::takes(file_name) && !looks_compressed(bytes);
  Result<import::Imported> opened = foreign ? import_game(file_name, bytes) : unpack_game(bytes);
  if (!opened) return fail(fmt::format("cannot open {}: {}", file_name, opened.error().text));
  return opened;
}

Result<import::Imported> open_game_file(const fs::path& path) {
  const Result<std::string> bytes = read_file(path);
  if (!bytes) return pass_on(bytes);
  return open_game(path.string(), *bytes);
}

}  // namespace limes::server
