#include "server/rule_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/json/value.hpp>

#include "base/schema/json.hpp"
#include "server/system/files.hpp"

namespace limes::server {
namespace {

namespace fs = std::filesystem;

/// Such as `.git`, and the `._` twins that macOS leaves in archives.
bool is_hidden(const fs::path& relative) {
  return std::any_of(relative.begin(), relative.end(),
                     [](const fs::path& part) { return part.string().starts_with('.'); });
}

/// Windows makes no difference between `.png` and `.PNG`.
fs::path with_small_ending(fs::path path) {
  std::string ending = path.extension().string();
  for (char& letter : ending) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return path.replace_extension(ending);
}

/// It takes the near misses too, so that they can be reported.
bool is_meant_for_the_game(const fs::path& relative) {
  const fs::path ending = (relative.extension() == ".txt" ? relative.stem() : relative).extension();
  if (ending == ".toml" || ending == ".ftl") return true;
  return *relative.begin() == "sprites" &&
         (ending == ".png" || ending == ".jpg" || ending == ".webp" || ending == ".bmp");
}

/// What a mod holds goes into saves, which are shared, so it must not reach into other folders.
Result<std::string> read_within(const fs::path& folder, const fs::path& file) {
  std::error_code broken;
  const fs::path within = fs::canonical(file, broken).lexically_relative(fs::canonical(folder));
  if (within.empty() || *within.begin() == ".." || !fs::is_regular_file(file)) {
    return fail(fmt::format("{} is not an ordinary file within its folder", file.string()));
  }
  return read_file(file);
}

}  // namespace

Result<game::RuleFolder> read_rule_folder(const fs::path& folder) {
  std::error_code error;
  game::RuleFolder files;
  for (fs::recursive_directory_iterator entry(folder, error); !error && entry != end(entry);
       entry.increment(error)) {
    const fs::path relative = with_small_ending(entry->path().lexically_relative(folder));
    if (is_hidden(relative) || !is_meant_for_the_game(relative)) continue;
    Result<std::string> text = read_within(folder, entry->path());
    if (!text) return pass_on(text);
    files.push_back({relative.generic_string(), {entry->path().string(), std::move(*text)}});
  }
  if (error) return fail(fmt::format("cannot read {}: {}", folder.string(), error.message()));
  if (files.empty()) {
    return fail(fmt::format("{} holds no rules, text or sprites", folder.string()));
  }
  std::ranges::sort(files, {}, &game::RuleFile::path);
  return files;
}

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

std::vector<std::string> stock_sprites() {
  const Result<boost::json::value> manifest =
      read_file(program_folder() / "client/assets/sprites.json").and_then(schema::parse_json);
  std::vector<std::string> names;
  if (!manifest) return names;
  for (const auto& sprite : manifest->at("sprites").as_object()) names.emplace_back(sprite.key());
  return names;
}

}  // namespace limes::server
