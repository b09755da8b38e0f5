#include "server/mod_shelf.hpp"

#include "base/encoding.hpp"
#include "game/mods/look_files.hpp"
#include "server/rule_files.hpp"
#include "server/system/files.hpp"

namespace limes::server {
namespace {

using Paths = std::vector<std::filesystem::path>;

std::string key_of_mod(const std::filesystem::path& folder) {
  return folder.filename().string();
}

Paths mods_in(const std::filesystem::path& parent) {
  Paths mods;
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(parent, absent)) {
    const std::string key = key_of_mod(entry);
    if (entry.is_directory(absent) && !key.starts_with('.') && is_utf8(key)) mods.push_back(entry);
  }
  std::ranges::sort(mods);
  return mods;
}

Result<> check_together(const Paths& mods) {
  return read_rule_folders(mods)
      .and_then(
          [](const game::RuleFolders& folders) { return game::read_rules(folders, "campaign"); })
      .map([](game::Rules&& /*sound*/) {});
}

}  // namespace

Result<> ModShelf::bring(const Paths& folders) {
  if (folders.empty()) return {};
  return check_together(folders).map([&] {
    for (const std::filesystem::path& folder : folders) brought_.push_back(canonical(folder));
    chosen_ = brought_;
  });
}

/// Of two with one name, the first.
Paths ModShelf::offered() const {
  Paths mods;
  for (const Paths& place : {brought_, mods_in(own_), mods_in(program_folder() / "mods")}) {
    for (const std::filesystem::path& mod : place) {
      if (std::ranges::count(mods, key_of_mod(mod), key_of_mod) == 0) mods.push_back(mod);
    }
  }
  return mods;
}

ModList ModShelf::list() const {
  ModList list{.folder = absolute(own_).lexically_normal().string()};
  for (const std::filesystem::path& mod : offered()) {
    ModCard& card = list.mods.emplace_back(ModCard{.key = key_of_mod(mod)});
    std::vector<std::string> told_when_chosen;
    if (const Result<game::RuleFolder> files = read_rule_folder(mod)) {
      card.text = game::text_of_folders({*files}, told_when_chosen);
    }
  }
  for (const std::filesystem::path& mod : chosen_) list.chosen.push_back(key_of_mod(mod));
  return list;
}

Checked<> ModShelf::choose(const std::vector<std::string>& keys) {
  const Paths all = offered();
  Paths mods;
  for (const std::string& key : keys) {
    const auto mod = std::ranges::find(all, key, key_of_mod);
    if (mod == all.end()) return refuse(Message("server-no-such-mod").text("name", key));
    if (std::ranges::count(mods, *mod) == 0) mods.push_back(*mod);
  }
  // One that has gone bad since it was chosen must not stop others from being taken off.
  const auto is_chosen = [&](const auto& mod) { return std::ranges::count(chosen_, mod) > 0; };
  if (!std::ranges::all_of(mods, is_chosen)) {
    if (const Result<> sound = check_together(mods); !sound) {
      return refuse(Message("server-bad-mod").text("cause", sound.error().text));
    }
  }
  chosen_ = std::move(mods);
  return {};
}

Result<game::RuleFolders> ModShelf::folders() const {
  return read_rule_folders(chosen_);
}

}  // namespace limes::server
