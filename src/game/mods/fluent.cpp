#include "game/mods/fluent.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/encoding.hpp"

namespace limes::game {
namespace {

/// A line that starts at the margin, with those that continue it.
struct FluentEntry {
  int line = 0;
  std::string id;
  std::optional<std::string> value;  ///< None without an equals sign.
};

std::vector<FluentEntry> fluent_entries(std::string_view text) {
  std::vector<FluentEntry> entries;
  int number = 0;
  for (const std::string_view line : lines_of(text)) {
    ++number;
    if (line.empty() || line.starts_with('#')) continue;
    const bool continues = std::string_view(" }[*").find(line.front()) != std::string_view::npos;
    if (continues && !entries.empty() && entries.back().value) {
      entries.back().value->append("\n").append(line);
      continue;
    }
    const std::size_t sign = line.find('=');
    const std::string_view id = line.substr(0, sign);
    entries.push_back({number, std::string(id.substr(0, id.find_last_not_of(' ') + 1))});
    if (sign != std::string_view::npos) entries.back().value = line.substr(sign + 1);
  }
  return entries;
}

std::optional<std::string_view> fault_in_braces(std::string_view value) {
  std::vector<bool> lacks_default;  // One for each brace that is open.
  for (std::size_t at = 0; at < value.size(); ++at) {
    const std::string_view rest = value.substr(at);
    if (rest.starts_with('{')) {
      lacks_default.push_back(false);
      const std::size_t first = rest.find_first_not_of(' ', 1);
      const bool is_literal = first != std::string_view::npos && rest[first] == '"';
      if (is_literal) at += std::min(rest.find('"', first + 1), rest.size());
    } else if (rest.starts_with('}')) {
      if (lacks_default.empty()) return R"(closes a brace that is not open; write it as {"}"})";
      if (lacks_default.back()) return "has a choice with no default; mark one, as *[other]";
      lacks_default.pop_back();
    } else if (!lacks_default.empty() && (rest.starts_with("->\n") || rest.starts_with("*["))) {
      lacks_default.back() = rest.starts_with("->");
    }
  }
  if (!lacks_default.empty()) return "leaves a brace open; close it with }";
  return std::nullopt;
}

std::optional<std::string_view> fault_in(const FluentEntry& entry) {
  if (!entry.value) return "is no message; write id = text, and indent further lines with spaces";
  const std::string_view id = entry.id;
  if (!is_fluent_id(id.substr(id.starts_with('-') ? 1 : 0))) {
    return "cannot be an id; use Latin letters, digits, hyphens and underscores";
  }
  if (entry.value->empty()) return "has no text; write some after the equals sign";
  return fault_in_braces(*entry.value);
}

}  // namespace

std::vector<std::string> fluent_mistakes(const SourceFile& file) {
  if (std::optional<std::string> mistake = encoding_mistake(file)) return {std::move(*mistake)};
  std::vector<std::string> mistakes;
  for (const FluentEntry& entry : fluent_entries(file.text)) {
    if (const std::optional<std::string_view> fault = fault_in(entry)) {
      mistakes.push_back(
          fmt::format(R"({}:{}: "{:.40}" {})", file.name, entry.line, entry.id, *fault));
    }
  }
  return mistakes;
}

std::vector<std::string> fluent_ids(std::string_view text) {
  std::vector<std::string> ids;
  for (FluentEntry& entry : fluent_entries(text)) ids.push_back(std::move(entry.id));
  return ids;
}

bool is_fluent_id(std::string_view id) {
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  return id.find_first_of(letters) == 0 &&
         id.find_first_not_of(std::string(letters) + "0123456789-_") == std::string_view::npos;
}

}  // namespace limes::game
