#pragma once

#include "game/rules/rules.hpp"

namespace limes::game {

struct RuleFile {
  std::string path;  ///< Within its folder, such as `empire/units.toml` or `text/en.ftl`.
  SourceFile source;
};

/// The files of `rules/`, or of a mod, in order of path.
using RuleFolder = std::vector<RuleFile>;

/// The base rules first, then each mod.
using RuleFolders = std::vector<RuleFolder>;

/// One for each mode, and one for each kind of import.
inline constexpr std::array<std::string_view, 5> overlay_names{"campaign", "empire", "city",
                                                               "siege", "caesar3"};

/// Reads each part of the rules from `PART.toml` or `PART/*.toml`, folder by folder. The same
/// under `overlays/OVERLAY/` is laid over each folder's own. The error has every fault found.
Result<Rules> read_rules(const RuleFolders& folders, std::string_view overlay);

/// Asks for the faults that do not stop a game: things that can never be built, and sprites that
/// are like nothing.
struct Scrutiny {
  std::vector<std::string> stock_sprites;  ///< With none, likenesses are not judged.
};

/// As much of the rules as could be read. A faulty part has its rows' keys, and is not for playing.
struct RulesReading {
  Rules rules;
  std::vector<std::string> mistakes;  ///< A line each.
  std::vector<std::string_view> faulty_parts;

  bool is_sound(std::string_view part) const { return std::ranges::count(faulty_parts, part) == 0; }
};

RulesReading read_all_rules(const RuleFolders& folders, std::string_view overlay,
                            const Scrutiny* scrutiny = nullptr);

/// An empty file takes an earlier folder's scenario away.
std::vector<std::string> scenario_names(const RuleFolders& folders, std::string_view mode);

/// The last folder's `scenarios/MODE/NAME.toml`.
Result<SourceFile> find_scenario(const RuleFolders& folders, std::string_view mode,
                                 std::string_view name);

}  // namespace limes::game
