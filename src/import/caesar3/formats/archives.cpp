#include "import/caesar3/formats/archives.hpp"

#include <fmt/core.h>

#include "import/common/bytes.hpp"

namespace limes::import::caesar3 {
namespace {

/// The real ones have under half a megabyte.
constexpr std::size_t most_archive_bytes = std::size_t{4} << 20;

/// What follows the archive's index.
Result<std::string_view> text_after(std::string_view file, std::size_t index_end) {
  if (file.size() > most_archive_bytes) return fail("it is larger than a text archive's 4 MB");
  if (file.size() < index_end) return fail("it is truncated: it ends within its index");
  const std::string_view text = file.substr(index_end);
  if (!text.empty() && text.back() != '\0') return fail("it is truncated: it ends within a string");
  return text;
}

tl::unexpected<Error> starts_outside(std::string_view what, int number, int start) {
  return fail(fmt::format("it is {}: {} {} starts at {}, outside its text",
                          start < 0 ? "corrupt" : "truncated or corrupt", what, number, start));
}

/// Some releases were edited in place, and have runs of zero bytes between their strings.
std::vector<std::string_view> strings_in(std::string_view text) {
  std::vector<std::string_view> strings;
  while (!text.empty()) {
    std::string_view next = Bytes(text).text(0);
    text.remove_prefix(std::min(text.size(), next.size() + 1));
    while (!next.empty() && static_cast<unsigned char>(next.front()) < ' ') next.remove_prefix(1);
    if (!next.empty()) strings.push_back(next);
  }
  return strings;
}

using RawGroups = std::map<int, std::vector<std::string_view>>;

/// A group runs up to the start of the next that is used, so they are cut from the last.
Result<RawGroups> cut_groups(Bytes index, int group_count, std::string_view text) {
  RawGroups groups;
  std::size_t end = text.size();
  for (int group = group_count - 1; group >= 0; --group) {
    if (index.i32(8 * group + 4) == 0) continue;
    const int start = index.i32(8 * group);
    if (start < 0 || start > count_of(text)) return starts_outside("group", group, start);
    if (static_cast<std::size_t>(start) > end) {
      return fail(fmt::format("it is corrupt: group {} starts after the next", group));
    }
    groups[group] = strings_in(text.substr(start, end - start));
    end = start;
  }
  if (groups.empty()) return fail("it is corrupt: it has no group of strings");
  return groups;
}

struct Release {
  std::string_view new_game;
  std::string_view language;
  std::string_view code_page;  ///< Empty for one that only the game's own font can show.
};

constexpr auto releases = std::to_array<Release>(
    {{"Nowa gra", "Polish", "WINDOWS-1250"},
     {"\xCD\xEE\xE2\xE0\xFF \xE8\xE3\xF0\xE0", "Russian", cyrillic.name},
     {"\xCD\xDD\xEF \xD0\xE1\xE9\xF7\xED\xDF\xE4\xE9", "Greek", "WINDOWS-1253"},
     {"\xBB\xF5 \xB0\xD4\xC0\xD3", "Korean", "CP949"},
     {"\x83\x6A\x83\x85\x81\x5B\x83\x51\x81\x5B\x83\x80", "Japanese", "CP932"},
     {"Nov\xE1 hra", "Czech"},
     {"\x83\x80 \x84\x80 \x85\x80", "Traditional Chinese"},
     {"\x82\x80 \x83\x80 \x84\x80", "Simplified Chinese"}});

Result<CodePage> code_page_of(const RawGroups& groups, CodePage assumed) {
  const auto file_menu = groups.find(1);
  if (file_menu == groups.end() || file_menu->second.size() < 2) return assumed;
  const auto* release = std::ranges::find(releases, file_menu->second[1], &Release::new_game);
  if (release == releases.end()) return assumed;
  if (!release->code_page.empty()) return CodePage{release->code_page};
  return fail(fmt::format("it is of the {} release, whose letters only its own font can show",
                          release->language));
}

}  // namespace

std::optional<std::string> Strings::find(int group, int index) const {
  const auto found = groups.find(group);
  if (found == groups.end() || index >= count_of(found->second)) return std::nullopt;
  return found->second[index];
}

Result<Strings> read_strings(std::string_view file, CodePage assumed) {
  constexpr int header = 28;
  constexpr int group_count = 1000;
  const Result<std::string_view> text = text_after(file, header + 8 * group_count);
  if (!text) return pass_on(text);
  const Result<RawGroups> groups = cut_groups(Bytes(file.substr(header)), group_count, *text);
  if (!groups) return pass_on(groups);
  const Result<CodePage> letters = code_page_of(*groups, assumed);
  if (!letters) return pass_on(letters);

  Strings strings{*letters};
  for (const auto& [number, group] : *groups) {
    std::vector<std::string>& converted = strings.groups[number];
    for (const std::string_view raw : group) converted.push_back(letters->to_utf8(raw));
  }
  return strings;
}

Result<std::map<int, MessageEntry>> read_messages(std::string_view file, CodePage letters) {
  constexpr int header = 24;
  constexpr int entry_count = 400;
  constexpr int entry_length = 80;
  constexpr std::size_t longest_string = 1 << 16;
  const Result<std::string_view> text = text_after(file, header + entry_count * entry_length);
  if (!text) return pass_on(text);

  std::map<int, MessageEntry> entries;
  for (int number = 0; number < entry_count; ++number) {
    const Bytes fields = Bytes(file.substr(header)).record(number, entry_length);
    for (const auto& [offset, part] : {std::pair{68, &MessageEntry::title},
                                       {72, &MessageEntry::subtitle},
                                       {76, &MessageEntry::body}}) {
      const int start = fields.i32(offset);
      if (start == 0) continue;
      if (start < 0 || start >= count_of(*text)) return starts_outside("entry", number, start);
      const std::string_view raw = Bytes(*text).text(start, longest_string);
      if (raw.size() == longest_string) {
        return fail(fmt::format("it is corrupt: entry {} has no end", number));
      }
      entries[number].*part = letters.to_utf8(raw);
    }
  }
  if (entries.empty()) return fail("it is corrupt: no entry has any text");
  return entries;
}

}  // namespace limes::import::caesar3
