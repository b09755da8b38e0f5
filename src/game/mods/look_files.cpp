#include "game/mods/look_files.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "base/schema/json.hpp"
#include "game/mods/fluent.hpp"

namespace limes::game {
namespace {

// Pictures travel in every save, and to the page with the rules.
constexpr std::size_t most_picture_text = std::size_t{16} << 20;
constexpr int longest_picture_side = 4096;
constexpr int most_frames = 64;

bool is_language(std::string_view code) {
  const auto is_small_letter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  return (code.size() == 2 || code.size() == 3) && std::ranges::all_of(code, is_small_letter);
}

void add_text(const RuleFile& file, Table<Text>& texts, std::vector<std::string>& mistakes) {
  const std::string_view within = std::string_view(file.path).substr(file.path.find('/') + 1);
  const std::string_view language = within.substr(0, within.find_first_of("/."));
  if (!file.path.starts_with("text/") || !is_language(language)) {
    mistakes.push_back(fmt::format(
        "{}:1: the file is in no language; move it to text/en.ftl, or text/ru.ftl and so on",
        file.source.name));
    return;
  }
  const std::vector<std::string> found = fluent_mistakes(file.source);
  mistakes.insert(mistakes.end(), found.begin(), found.end());
  if (!is_utf8(file.source.text)) return;

  if (!texts.find(language)) texts.add({std::string(language), ""});
  std::string& fluent = texts[*texts.find(language)].fluent;
  for (const std::string_view line : lines_of(file.source.text)) fluent.append(line).append("\n");
  while (fluent.ends_with("\n\n")) fluent.pop_back();
}

/// The width and height of a whole PNG file.
std::optional<Point> size_of_png(std::string_view bytes) {
  constexpr std::string_view opening("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16);
  constexpr std::size_t first_chunk_ends = 33;
  if (!bytes.starts_with(opening) || bytes.find("IEND", first_chunk_ends) == std::string::npos) {
    return std::nullopt;
  }
  const auto number_at = [&](std::size_t first) {
    std::uint32_t number = 0;
    for (const char byte : bytes.substr(first, 4)) {
      number = number << 8 | static_cast<unsigned char>(byte);
    }
    return static_cast<int>(number);
  };
  return Point{number_at(opening.size()), number_at(opening.size() + 4)};
}

void check_picture(const Sprite& sprite, Faults& faults) {
  const std::optional<Point> size = size_of_png(from_base64(*sprite.picture).value_or(""));
  if (!faults.expect(size.has_value(), sprite.picture, "is no whole PNG file; export it again")) {
    return;
  }
  faults.expect(
      std::min(size->x, size->y) > 0 && std::max(size->x, size->y) <= longest_picture_side,
      sprite.picture,
      fmt::format("is {}×{}; keep each side within {}", size->x, size->y, longest_picture_side));
  if (faults.within(sprite.frames, 1, most_frames)) {
    faults.expect(size->x % sprite.frames == 0, sprite.frames,
                  fmt::format("must divide the picture's width, {}", size->x));
  }
  if (!sprite.anchor) return;
  faults.within(sprite.anchor->x, -longest_picture_side, longest_picture_side);
  faults.within(sprite.anchor->y, -longest_picture_side, longest_picture_side);
}

}  // namespace

Table<Text> text_of_folders(const RuleFolders& folders, std::vector<std::string>& mistakes) {
  Table<Text> texts;
  for (const RuleFolder& folder : folders) {
    for (const RuleFile& file : folder) {
      if (file.path.ends_with(".ftl")) add_text(file, texts, mistakes);
    }
  }
  return texts;
}

std::vector<SourceFile> picture_layers(const RuleFolder& folder) {
  constexpr std::string_view start = "sprites/";
  constexpr std::string_view ending = ".png";
  std::vector<SourceFile> layers;
  for (const RuleFile& file : folder) {
    if (!file.path.starts_with(start) || !file.path.ends_with(ending)) continue;
    const std::string name =
        file.path.substr(start.size(), file.path.size() - start.size() - ending.size());
    layers.push_back({file.source.name, fmt::format(R"(sprites.{}.picture = "{}")", to_json(name),
                                                    to_base64(file.source.text))});
  }
  return layers;
}

void check_looks(const Looks& looks, Faults& faults) {
  for (const Text& text : looks.text) {
    faults.expect(is_language(text.key), text, R"(is no language; use a code such as "en")");
  }
  std::size_t picture_text = 0;
  for (const Sprite& sprite : looks.sprites) {
    if (!sprite.picture) {
      faults.expect(sprite.like.has_value(), sprite,
                    fmt::format("has no picture; add sprites/{}.png, or a `like`", sprite.key));
      continue;
    }
    picture_text += sprite.picture->size();
    if (!faults.expect(picture_text <= most_picture_text, sprite.picture,
                       "brings the pictures past 12 MB in all; make them smaller")) {
      return;
    }
    check_picture(sprite, faults);
  }
}

void check_likenesses(const Looks& looks, std::vector<std::string> stock_sprites, Faults& faults) {
  std::vector<std::string> drawn = std::move(stock_sprites);
  for (const Sprite& sprite : looks.sprites) {
    if (sprite.picture) drawn.push_back(sprite.key);
  }
  for (const Sprite& sprite : looks.sprites) {
    if (!sprite.like || std::ranges::count(drawn, *sprite.like) > 0) continue;
    faults.expect(
        false, sprite.like,
        fmt::format(R"(cannot be "{}"{})", *sprite.like, suggestion(*sprite.like, drawn)));
  }
}

}  // namespace limes::game
