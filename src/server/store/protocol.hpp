#pragma once

#include <variant>

#include "base/message.hpp"
#include "game/start/setup.hpp"

/// What a client is told of the saved games.
namespace limes::server {

/// A game as it was last played.
struct LatestSave {
  std::int64_t game = 0;
};
LIMES_FIELDS(LatestSave, game)

/// A named save, or one of a game's earlier autosaves.
struct FixedSave {
  std::int64_t snapshot = 0;
};
LIMES_FIELDS(FixedSave, snapshot)

using SaveKey = std::variant<LatestSave, FixedSave>;

/// What the list shows of a game without opening it. Each mode has some of these.
struct SaveCard {
  game::Mode mode = game::Mode::campaign;
  std::optional<std::string> civilization;  ///< The seat's, by its key.
  std::optional<std::string> scenario;      ///< A mission's key, or a siege's.
  std::optional<std::string> town;
  std::optional<int> turn;
  std::optional<int> year;
  std::optional<int> month;
  std::optional<int> cycle;
  std::optional<int> cities;
  std::optional<int> population;
};
LIMES_FIELDS(SaveCard, mode, civilization, scenario, town, turn, year, month, cycle, cities,
             population)

struct SaveEntry {
  SaveKey key;
  SaveCard card;
  std::int64_t saved_at = 0;            ///< Milliseconds since 1970.
  std::optional<std::int64_t> picture;  ///< It is served at `/pictures/NUMBER`.
};
LIMES_FIELDS(SaveEntry, key, card, saved_at, picture)

/// A named save, or else a game that keeps itself as it is played.
struct SavedGame {
  std::optional<std::string> name;
  SaveEntry latest;
  std::vector<SaveEntry> earlier;  ///< Its autosaves, newest first.
};
LIMES_FIELDS(SavedGame, name, latest, earlier)

/// How the open game is being kept.
struct Keeping {
  std::optional<SaveKey> key;      ///< What to load to have it back.
  std::optional<Message> trouble;  ///< Why it is not being saved, for as long as that lasts.
  int commands_lost = 0;           ///< Those that did not replay at its loading, until play begins.
};
LIMES_FIELDS(Keeping, key, trouble, commands_lost)

}  // namespace limes::server
