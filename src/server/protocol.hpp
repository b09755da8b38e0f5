#pragma once

#include "base/schema/changes.hpp"
#include "game/legal/legal.hpp"
#include "game/session/protocol.hpp"
#include "game/start/import_offer.hpp"
#include "game/start/missions.hpp"
#include "server/store/protocol.hpp"

/// The messages between a client and the program: one JSON object each.
namespace limes::server {

/// The choices for a new game, before one is open.
struct AskRules {};
BOOST_DESCRIBE_STRUCT(AskRules, (), ())

/// The missions, the rules that they are played under, and the player's wins. If the wins cannot
/// be read, the rest still comes with the refusal.
struct ListMissions {};
BOOST_DESCRIBE_STRUCT(ListMissions, (), ())

struct NewGame {
  game::Setup setup;
};
LIMES_FIELDS(NewGame, setup)

/// Starts the open game of `city` mode again.
struct RestartGame {};
BOOST_DESCRIBE_STRUCT(RestartGame, (), ())

struct Play {
  game::Request request;
};
LIMES_FIELDS(Play, request)

struct ListSaves {};
BOOST_DESCRIBE_STRUCT(ListSaves, (), ())

/// Replaces any save of the same name.
struct SaveGame {
  std::string name;
};
LIMES_FIELDS(SaveGame, name)

struct LoadGame {
  SaveKey key;
};
LIMES_FIELDS(LoadGame, key)

/// A named save, or a game with all its autosaves. The reply lists what is left.
struct DeleteSave {
  SaveKey key;
};
LIMES_FIELDS(DeleteSave, key)

/// Back to the title screen.
struct QuitGame {};
BOOST_DESCRIBE_STRUCT(QuitGame, (), ())

/// A blueprint of the player's own. docs/blueprints.md gives the form of its text.
struct SavedBlueprint {
  std::string name;
  std::string text;

  friend bool operator==(const SavedBlueprint&, const SavedBlueprint&) = default;
};
LIMES_FIELDS(SavedBlueprint, name, text)

struct ListBlueprints {};
BOOST_DESCRIBE_STRUCT(ListBlueprints, (), ())

/// Replaces any blueprint of the same name.
struct SaveBlueprint {
  SavedBlueprint blueprint;
};
LIMES_FIELDS(SaveBlueprint, blueprint)

struct RemoveBlueprint {
  std::string name;
};
LIMES_FIELDS(RemoveBlueprint, name)

/// The commands that the screen in focus would accept.
struct ListLegal {};
BOOST_DESCRIBE_STRUCT(ListLegal, (), ())

struct ListMods {};
BOOST_DESCRIBE_STRUCT(ListMods, (), ())

/// For the new games, rules and missions that are asked for from now on. A later one wins.
struct ChooseMods {
  std::vector<std::string> keys;
};
LIMES_FIELDS(ChooseMods, keys)

using Body = std::variant<AskRules, NewGame, Play, ListSaves, SaveGame, LoadGame, QuitGame,
                          ListMissions, RestartGame, ListBlueprints, SaveBlueprint, RemoveBlueprint,
                          ListLegal, ListMods, ChooseMods, DeleteSave>;

struct Request {
  int id = 0;
  Body body;
};
LIMES_FIELDS(Request, id, body)

/// Both by their keys. A siege scenario is won with no difficulty.
struct Win {
  std::string mission;
  std::string difficulty;

  friend bool operator==(const Win&, const Win&) = default;
};
LIMES_FIELDS(Win, mission, difficulty)

struct ModCard {
  std::string key;         ///< Its folder's name.
  Table<game::Text> text;  ///< Which may have `mod-name` and `mod-about`.
};
LIMES_FIELDS(ModCard, key, text)

struct ModList {
  std::string folder;  ///< Where the player's own go.
  std::vector<ModCard> mods;
  std::vector<std::string> chosen;
};
LIMES_FIELDS(ModList, folder, mods, chosen)

/// What stays the same for as long as one game is open.
struct OpenedGame {
  game::Mode mode = game::Mode::campaign;
  game::Rules rules;
  std::vector<Message> left_out;  ///< What an import did not carry over.
  std::optional<game::ImportOffer> offer;
};
LIMES_FIELDS(OpenedGame, mode, rules, left_out, offer)

struct Reply {
  std::optional<int> id;  ///< None for news that answers no request, such as the first message.
  std::optional<Message> refusal;
  std::optional<game::Answer> answer;
  std::optional<game::Rules> rules;
  std::optional<std::vector<std::string>> sieges;  ///< The scenarios' names.
  std::optional<std::vector<SavedGame>> saves;     ///< Newest first.
  std::optional<game::MissionList> missions;
  std::optional<std::vector<Win>> wins;
  std::optional<std::vector<SavedBlueprint>> blueprints;  ///< The whole shelf, oldest first.
  std::optional<ModList> mods;
  std::optional<std::vector<game::Legal>> legal;
  std::optional<OpenedGame> opened;  ///< Sent once, with a game's first screen.
  std::optional<Keeping> keeping;    ///< Sent then, and whenever it changes.

  /// These keep the client's copy of `game::Screen` up to date. It is null with no game open.
  std::vector<Change> changes;
};
LIMES_FIELDS(Reply, id, refusal, answer, rules, sieges, saves, missions, wins, blueprints, mods,
             legal, opened, keeping, changes)

}  // namespace limes::server
