#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "import/caesar3/caesar3.hpp"
#include "import/caesar3/files.hpp"

namespace limes::import::caesar3 {
namespace {

namespace json = boost::json;

std::string json_of_strings(const Strings& strings) {
  json::object groups;
  for (const auto& [number, group] : strings.groups) {
    groups[std::to_string(number)] = json::array(group.begin(), group.end());
  }
  return json::serialize(json::object{{"groups", std::move(groups)}});
}

std::string json_of_messages(const std::map<int, MessageEntry>& messages) {
  json::object entries;
  for (const auto& [number, entry] : messages) {
    entries[std::to_string(number)] =
        json::object{{"title", entry.title}, {"subtitle", entry.subtitle}, {"body", entry.body}};
  }
  return json::serialize(json::object{{"entries", std::move(entries)}});
}

/// The messages have no words that tell their language, so the strings beside them must.
Result<CodePage> letters_of_messages(const SourceFile& file,
                                     const std::vector<SourceFile>& beside) {
  const CodePage assumed = assumed_letters(file.name);
  const SourceFile* sister = find_strings(beside);
  if (sister == nullptr || assumed_letters(sister->name) != assumed) return assumed;
  const Result<Strings> strings = read_strings(sister->text, assumed);
  if (strings) return strings->letters;
  return fail(sister->name + ", which tells its language, is of no use: " + strings.error().text);
}

}  // namespace

Result<std::string> import_texts(const SourceFile& file, const std::vector<SourceFile>& beside) {
  if (!is_message_archive(file.name)) {
    return read_strings(file.text, assumed_letters(file.name)).map(json_of_strings);
  }
  return letters_of_messages(file, beside)
      .and_then([&](CodePage letters) { return read_messages(file.text, letters); })
      .map(json_of_messages);
}

}  // namespace limes::import::caesar3
