#pragma once

#include "base/text.hpp"
#include "empire/state/state.hpp"
#include "import/civ3/formats/setting.hpp"
#include "import/civ3/numbering.hpp"

/// The scenarios and saves of Civilization III: Conquests. Each error can follow
/// "cannot open FILE: ".
namespace limes::import::civ3 {

/// By the ending of its name, or by its content. Older formats are taken, to be refused by name.
bool recognises(const SourceFile& file);

struct Name {
  std::string id;  ///< Such as `unit-hoplite`.
  std::string words;
};

struct Likeness {
  std::string sprite;  ///< Such as `unit/hoplite`.
  std::string like;
};

/// A file's rules as ours, and what a game needs of the rest.
struct Conversion {
  std::string title;
  std::string description;
  bool leans_on_standard_rules = false;
  empire::Rules rules;
  std::vector<Name> names;
  std::vector<Likeness> likenesses;
  Numbering numbers;
  Setting setting;
  std::vector<Message> left_out;  ///< Of the rules.
};

/// `ours` supplies all that a file cannot say. A file with no rules of its own takes those of
/// `standard`, or failing that is played under ours.
Result<Conversion> convert(const empire::Rules& ours, std::string_view bytes,
                           const std::optional<SourceFile>& standard = {});

struct Opening {
  empire::State state;
  std::vector<empire::CivilizationId> seats;  ///< All that the player could have taken.
  std::vector<Message> left_out;              ///< Of the map and what is on it.
};

/// `rules` are the conversion's, perhaps with mods laid over them. A seat is a civilization's key
/// or name, or a player's number from 0.
Result<Opening> open_game(const empire::Rules& rules, const Conversion& conversion,
                          const std::optional<std::string>& seat = {}, Seed seed = 1);

}  // namespace limes::import::civ3
