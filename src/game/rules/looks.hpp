#pragma once

#include <optional>
#include <string>

#include "base/geometry.hpp"
#include "base/table.hpp"

/// The names and pictures that mods and imports bring. They are a part of the rules, so a save
/// holds them; the engine only carries them to the client.
namespace limes::game {

struct Text {
  std::string key;  ///< The language, such as `en`.
  std::string fluent;
};
LIMES_FIELDS(Text, key, fluent)

/// Has a picture of its own, or is `like` another sprite.
struct Sprite {
  std::string key;  ///< Such as `unit/slinger`.
  std::optional<std::string> like;
  std::optional<std::string> picture;  ///< A PNG file, in base 64.
  int frames = 1;                      ///< Side by side in the picture.
  std::optional<Point> anchor;         ///< The pixel of a frame that stands on the ground.
};
LIMES_FIELDS(Sprite, key, like, picture, frames, anchor)

struct Looks {
  Table<Text> text;
  Table<Sprite> sprites;
};
LIMES_FIELDS(Looks, text, sprites)

/// One line of Fluent that shows `words` exactly as they are, whatever they hold.
std::string fluent_message(std::string_view id, std::string_view words);

}  // namespace limes::game
