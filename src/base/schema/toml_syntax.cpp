#include "base/schema/toml_syntax.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/encoding.hpp"

namespace limes::schema {
namespace {

using Lines = std::span<std::string_view>;

// Each try parses the file again, so a file that is not TOML at all must be given up.
constexpr int most_mistakes_in_a_file = 20;
constexpr std::size_t longest_statement = 64;

std::string text_of_lines(Lines lines) {
  return fmt::format("{}\n", fmt::join(lines, "\n"));
}

bool parses(Lines lines) {
  try {
    std::ignore = toml::parse(text_of_lines(lines));
    return true;
  } catch (const toml::parse_error&) {
    return false;
  }
}

bool is_heading(std::string_view line) {
  return line.starts_with('[');
}

bool begins_statement(std::string_view line) {
  const std::size_t mark = line.find_first_of("={[#");
  return is_heading(line) || (mark != std::string_view::npos && line[mark] == '=');
}

/// The lines of the statement that has a mistake on this one. A heading takes its table with it.
Lines statement_at(Lines lines, std::size_t line) {
  std::size_t first = line;
  while (first > 0 && !parses(lines.first(first))) {
    if (line - --first > longest_statement) return lines;
  }
  const std::string_view opening = lines[first];
  const bool has_long_text = opening.find("'''") != std::string_view::npos ||
                             opening.find(R"(""")") != std::string_view::npos;
  const Lines rest = lines.subspan(first + 1);
  const auto next = std::ranges::find_if(
      rest, is_heading(opening) || has_long_text ? is_heading : begins_statement);
  return lines.subspan(first, 1 + (next - rest.begin()));
}

std::string advice_on(Lines statement) {
  const std::string_view opening = statement.front();
  const std::size_t mark = opening.find_first_of("\"'=#");
  const auto is_foreign = [](char letter) { return static_cast<unsigned char>(letter) > 127; };
  if (std::ranges::any_of(opening.substr(0, mark), is_foreign)) {
    return "put a name in quotes unless it is in Latin letters";
  }
  if (is_heading(opening)) return "write each heading once, as [table.row]";
  return R"(write each field once, as name = 1, name = "text" or name = ["a", "b"])";
}

void parse_file(const SourceFile& file, ParsedToml& parsed) {
  if (std::optional<std::string> mistake = encoding_mistake(file)) {
    parsed.mistakes.push_back(std::move(*mistake));
    parsed.lost += file.text;
    return;
  }
  std::vector<std::string_view> lines = lines_of(file.text);
  for (int tries = 0; tries < most_mistakes_in_a_file; ++tries) {
    try {
      parsed.documents.push_back(toml::parse(text_of_lines(lines), std::string_view(file.name)));
      return;
    } catch (const toml::parse_error& error) {
      const auto line = std::clamp<std::size_t>(error.source().begin.line, 1, lines.size());
      const Lines statement = statement_at(lines, line - 1);
      parsed.mistakes.push_back(
          fmt::format("{}:{}: {}; {}", file.name, line, error.description(), advice_on(statement)));
      parsed.lost += text_of_lines(statement);
      std::ranges::fill(statement, "");
    }
  }
  parsed.lost += file.text;
}

}  // namespace

ParsedToml parse_toml(const std::vector<SourceFile>& files) {
  ParsedToml parsed;
  for (const SourceFile& file : files) parse_file(file, parsed);
  return parsed;
}

}  // namespace limes::schema
