#include "server/game_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/save.hpp"
#include "server/system/compression.hpp"
#include "server/system/files.hpp"

namespace limes::server {
namespace {

namespace fs = std::filesystem;

Result<import::Product> unpack_or_import(const import::Source& source,
                                         const std::vector<fs::path>& mods) {
  if (const Result<> sensible = import::check_choices(source); !sensible) return pass_on(sensible);
  if (looks_compressed(source.file.text)) {
    if (!mods.empty()) return fail("a Limes save keeps its own rules, and takes no mod");
    Result<game::Game> game = unpack_game(source.file.text);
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

std::string pack_game(const game::Game& game) {
  return compress(game::write_save(game));
}

Result<game::Game> unpack_game(std::string_view bytes) {
  // A small file within every limit may still ask for gigabytes.
  try {
    return decompress(bytes).and_then(game::read_save);
  } catch (const std::bad_alloc&) {
    return fail("it needs more memory than there is");
  }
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

Result<import::Imported> open_game(const import::Source& source,
                                   const std::vector<fs::path>& mods) {
  Result<import::Product> opened = open_any(source, mods);
  if (!opened) return pass_on(opened);
  if (auto* game = std::get_if<import::Imported>(&*opened)) return std::move(*game);
  return cannot_open(source, std::holds_alternative<import::ImportedMod>(*opened)
                                 ? "it is a balance table, of which `limes import` makes a mod"
                                 : "it is a text archive, which `limes import` turns into JSON");
}

Result<import::Imported> open_game_file(const fs::path& path, const std::vector<fs::path>& mods) {
  return read_source(path).and_then(
      [&](const import::Source& source) { return open_game(source, mods); });
}

}  // namespace limes::server
