#pragma once

#include "game/game.hpp"
#include "game/rules/rule_folders.hpp"
#include "game/start/import_offer.hpp"

namespace limes::import {

/// What the player may ask of a file of Civilization III.
struct Choices {
  std::optional<SourceFile> rules;  ///< For a file that has none of its own.
  std::optional<std::string> seat;
  std::optional<Seed> seed;
  bool as_mod = false;  ///< Only its rules are wanted.
};

/// A file to open, and those beside it that it may draw on. None is named with its folder.
struct Source {
  SourceFile file;
  std::vector<SourceFile> beside;
  Choices choices;
};

/// Whether this is another game's file.
bool takes(const SourceFile& file);

/// Whether a file of this name belongs in `Source::beside`.
bool is_companion(std::string_view file_name);

/// A choice that the file would ignore is a mistake, and must not pass in silence.
Result<> check_choices(const Source& source);

/// What it takes to import a game again, with other choices.
struct Origin {
  game::ImportOffer offer;
  Source source;
  game::RuleFolders folders;
};

struct Imported {
  game::Game game;
  std::vector<Message> left_out;  ///< All that the file holds and the game does not.
  std::optional<Origin> origin;
};

struct ImportedMod {
  game::RuleFolder files;
  std::vector<Message> left_out;
  std::vector<empire::KeptField> uninterpreted;
};

struct ImportedTexts {
  std::string json;
};

using Product = std::variant<Imported, ImportedMod, ImportedTexts>;

/// For a file that it `takes`. An error can follow "cannot open FILE: ".
Result<Product> import_file(const game::RuleFolders& folders, const Source& source);

}  // namespace limes::import
