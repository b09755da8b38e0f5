#pragma once

#include "game/game.hpp"
#include "game/rules/rule_folders.hpp"

/// The missions and the sandbox of `city` mode.
namespace limes::game {

/// What a player is told of a mission before choosing it.
struct MissionEntry {
  std::string key;
  std::string name;  ///< Like the briefing, blank where the client has the words.
  std::string briefing;
  bool veteran = false;
  city::Climate climate = city::Climate::central;
  int funds = 0;  ///< Before the difficulty scales them.
  city::Goals goals;
  int invasions = 0;
  std::vector<std::string> picture;  ///< As `city::picture_of` draws it.
};
LIMES_FIELDS(MissionEntry, key, name, briefing, veteran, climate, funds, goals, invasions, picture)

/// What the sandbox starts with, and the invasions that it offers.
struct SandboxEntry {
  int size = 0;
  city::Climate climate = city::Climate::central;
  int funds = 0;
  std::vector<std::string> invasions;
};
LIMES_FIELDS(SandboxEntry, size, climate, funds, invasions)

struct MissionList {
  std::vector<MissionEntry> missions;  ///< In order.
  SandboxEntry sandbox;
};
LIMES_FIELDS(MissionList, missions, sandbox)

/// The error has every fault of every mission's file.
Result<MissionList> list_missions(const RuleFolders& folders, const city::Rules& rules);

/// The mission that the setup names, or else the sandbox.
Result<Game> new_mission(Rules rules, const RuleFolders& folders, const Setup& setup);

}  // namespace limes::game
