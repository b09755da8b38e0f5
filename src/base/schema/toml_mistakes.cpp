#include "base/schema/toml_mistakes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace limes::schema {

Mistake parts_of_mistake(std::string_view line) {
  constexpr auto none = std::string_view::npos;
  Mistake mistake;
  for (std::size_t colon = line.find(':'); colon != none; colon = line.find(':', colon + 1)) {
    int number = 0;
    const char* end = line.data() + line.size();
    const std::string_view rest(std::from_chars(line.data() + colon + 1, end, number).ptr, end);
    if (number == 0 || !rest.starts_with(": ")) continue;
    mistake.file = line.substr(0, colon);
    mistake.line = number;
    line = rest.substr(2);
    break;
  }
  const std::size_t semicolon = line.rfind("; ");
  mistake.text = line.substr(0, semicolon);
  if (semicolon != none) mistake.suggestion = line.substr(semicolon + 2);
  return mistake;
}

void TomlMistakes::reject(const std::string& path, std::string_view mistake) {
  add(path, mistake);
  excuse(path);
}

void TomlMistakes::judge(const std::string& path, std::string_view fault) {
  const auto explains = [&](const std::string& excused) {
    return path == excused || path.starts_with(excused + ".") || path.starts_with(excused + "[") ||
           excused.starts_with(path + "[");
  };
  const bool meant =
      std::ranges::count(doubted_, path) > 0 || may_be_lost(path.substr(path.rfind('.') + 1));
  if (meant && !places_.contains(path)) return;
  if (std::ranges::none_of(excused_, explains)) add(path, fault);
}

void TomlMistakes::add(const std::string& path, std::string_view mistake) {
  std::string given = path;
  while (!given.empty() && !places_.contains(given)) {
    const std::size_t last_step = given.find_last_of(".[");
    given.erase(last_step == std::string::npos ? 0 : last_step);
  }
  const std::string subject = path.empty() ? "the file" : path;
  lines_.push_back(fmt::format("{}: {} {}", places_[given], subject, mistake));
}

}  // namespace limes::schema
