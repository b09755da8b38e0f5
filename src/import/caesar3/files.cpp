#include "import/caesar3/files.hpp"

#include "import/caesar3/caesar3.hpp"
#include "import/caesar3/formats/pieces.hpp"

namespace limes::import::caesar3 {
namespace {

constexpr std::string_view layouts_name = "c32.emp";
constexpr std::string_view english_name = "c3.eng";
constexpr std::string_view russian_name = "c3.rus";

const SourceFile* find_named(const std::vector<SourceFile>& files, std::string_view name) {
  for (const SourceFile& file : files) {
    if (in_lower_case(file.name) == name) return &file;
  }
  return nullptr;
}

}  // namespace

std::optional<Kind> kind_of(const SourceFile& file) {
  // Augustus's two endings are taken only to be refused for what they are.
  constexpr auto endings =
      std::to_array<std::pair<std::string_view, Kind>>({{".sav", Kind::town},
                                                        {".map", Kind::town},
                                                        {".svx", Kind::town},
                                                        {".mapx", Kind::town},
                                                        {".txt", Kind::model},
                                                        {".eng", Kind::texts},
                                                        {".rus", Kind::texts}});
  const std::string name = in_lower_case(file.name);
  for (const auto& [ending, kind] : endings) {
    if (name.ends_with(ending)) return kind;
  }
  if (Pieces::recognises(file.text)) return Kind::town;
  return std::nullopt;
}

bool is_companion(std::string_view file_name) {
  const std::string name = in_lower_case(file_name);
  return name == layouts_name || name == english_name || name == russian_name;
}

const SourceFile* find_layouts(const std::vector<SourceFile>& files) {
  return find_named(files, layouts_name);
}

const SourceFile* find_strings(const std::vector<SourceFile>& files) {
  const SourceFile* english = find_named(files, english_name);
  return english != nullptr ? english : find_named(files, russian_name);
}

bool is_message_archive(std::string_view file_name) {
  return in_lower_case(file_name).find("_mm") != std::string::npos;
}

CodePage assumed_letters(std::string_view file_name) {
  return in_lower_case(file_name).ends_with(".rus") ? cyrillic : western;
}

}  // namespace limes::import::caesar3
