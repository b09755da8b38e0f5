#pragma once

#include "game/rules/rule_folders.hpp"

/// A mod's `text/` and `sprites/`.
namespace limes::game {

/// Each language's `text/LANGUAGE.ftl` and `text/LANGUAGE/*.ftl`, joined in order, with one kind
/// of line end.
Table<Text> text_of_folders(const RuleFolders& folders, std::vector<std::string>& mistakes);

/// Each `sprites/NAME.png`, as the TOML that would give that picture to the sprite NAME.
std::vector<SourceFile> picture_layers(const RuleFolder& folder);

void check_looks(const Looks& looks, Faults& faults);

/// That each sprite is `like` one that has a picture: its own, or among the client's.
void check_likenesses(const Looks& looks, std::vector<std::string> stock_sprites, Faults& faults);

}  // namespace limes::game
