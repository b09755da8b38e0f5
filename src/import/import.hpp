#pragma once

#include "game/game.hpp"
#include "game/rule_folders.hpp"

namespace limes::import {

/// A file to open, and those beside it that it may draw on. None is named with its folder.
struct Source {
  SourceFile file;
  std::vector<SourceFile> beside;
};

/// Whether this is another game's file.
bool takes(const SourceFile& file);

/// Whether a file of this name belongs in `Source::beside`.
bool is_companion(std::string_view file_name);

struct Imported {
  game::Game game;
  std::vector<Message> left_out;  ///< All that the file holds and the game does not.
};

struct ImportedMod {
  game::RuleFolder files;
  std::vector<Message> left_out;
};

struct ImportedTexts {
  std::string json;
};

using Product = std::variant<Imported, ImportedMod, ImportedTexts>;

/// For a file that it `takes`. An error can follow "cannot open FILE: ".
Result<Product> import_file(const game::RuleFolders& folders, const Source& source);

}  // namespace limes::import
