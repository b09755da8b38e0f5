#include "server/save_folder.hpp"

#include <algorithm>
#include <chrono>

#include "server/game_files.hpp"
#include "server/system/files.hpp"

namespace limes::server {
namespace {

constexpr std::string_view save_ending = ".limes";

/// A file's name may have 255 bytes, and the temporary one is a little longer than the save's.
constexpr std::size_t most_name_bytes = 200;

/// A name may hold anything, and these are what a file's name cannot.
constexpr std::array<std::pair<std::string_view, std::string_view>, 2> escapes{
    {{"%", "%25"}, {"/", "%2F"}}};

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string file_name_of(std::string name) {
  for (const auto& [plain, escaped] : escapes) name = replaced(name, plain, escaped);
  return name.append(save_ending);
}

std::string save_name_of(std::string file_name) {
  file_name.resize(file_name.size() - save_ending.size());
  for (auto escape = escapes.rbegin(); escape != escapes.rend(); ++escape) {
    file_name = replaced(file_name, escape->second, escape->first);
  }
  return file_name;
}

}  // namespace

std::vector<SaveEntry> SaveFolder::list() const {
  std::vector<SaveEntry> saves;
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, absent)) {
    const std::string file_name = entry.path().filename().string();
    if (!file_name.ends_with(save_ending)) continue;
    const auto written = std::chrono::file_clock::to_sys(entry.last_write_time(absent));
    const auto seconds = std::chrono::floor<std::chrono::seconds>(written.time_since_epoch());
    saves.push_back({save_name_of(file_name), seconds.count()});
  }
  std::ranges::sort(saves, [](const SaveEntry& a, const SaveEntry& b) {
    return std::tie(b.saved_at, a.name) < std::tie(a.saved_at, b.name);
  });
  return saves;
}

Checked<> SaveFolder::save(std::string_view name, const game::Game& game) const {
  const auto path = path_of(name);
  if (!path) return pass_on(path);
  std::error_code reported_by_the_write;
  std::filesystem::create_directories(folder_, reported_by_the_write);
  const Result<> written = write_file(*path, pack_game(game));
  if (!written) return refuse(Message("server-cannot-save").text("cause", written.error().text));
  return {};
}

Checked<game::Game> SaveFolder::load(std::string_view name) const {
  const auto path = path_of(name);
  if (!path) return pass_on(path);
  Result<import::Imported> opened = open_game_file(*path);
  if (!opened) return refuse(Message("server-cannot-open").text("cause", opened.error().text));
  return std::move(opened->game);
}

Checked<std::filesystem::path> SaveFolder::path_of(std::string_view name) const {
  if (name.find_first_not_of(' ') == std::string_view::npos) return refuse("server-name-empty");
  const auto is_control = [](unsigned char letter) { return letter < ' '; };
  if (std::ranges::any_of(name, is_control)) return refuse("server-name-unprintable");
  const std::string file_name = file_name_of(std::string(name));
  if (file_name.size() > most_name_bytes) return refuse("server-name-too-long");
  return folder_ / file_name;
}

}  // namespace limes::server
