#pragma once

#include <filesystem>

#include "server/store/protocol.hpp"
#include "server/system/database.hpp"

namespace limes::server {

/// A whole game at one moment.
struct Snapshot {
  std::string bytes;  ///< Those of a `.limes` file.
  SaveCard card;
  std::string picture;  ///< A JPEG, or nothing.
};

struct StoredCommand {
  std::string json;
  std::string hash;  ///< Of the part that it changed. Most have none.
};

/// How far a stored game has come. A write names the position that it follows and is turned down
/// if the game has moved on, so two programs can never mix their commands.
struct Position {
  std::int64_t game = 0;
  std::int64_t step = 0;
};

struct StoredGame {
  Snapshot snapshot;
  std::vector<StoredCommand> commands;  ///< Since the snapshot.
  std::optional<std::int64_t> game;     ///< The one that it is, or came from.
  std::optional<Position> end;          ///< For a LatestSave, where play may go on.
};

/// Whether a game still keeps its autosave of this number: the last six, then ever sparser back to
/// the first. One that is dropped is never wanted again.
bool keeps_autosave(std::int64_t number, std::int64_t newest);

/// A player's games, in one SQLite file (see docs/saves.md). Each call is one transaction. It is
/// for one thread, and any number of them may share the file.
class Store {
 public:
  explicit Store(const std::filesystem::path& file) : file_(std::filesystem::absolute(file)) {}

  const std::filesystem::path& file() const { return file_; }

  /// Newest first.
  Checked<std::vector<SavedGame>> list();
  Checked<StoredGame> read(const SaveKey& key);
  Checked<std::string> picture(std::int64_t snapshot);

  /// Makes this the latest of a game. A new game is begun if none is named, or if that one is gone
  /// or has commands which no snapshot holds.
  Checked<Position> begin(const Snapshot& snapshot, std::optional<std::int64_t> game);

  /// Gives the position after them, or none if the game is no longer at `from`.
  Checked<std::optional<Position>> append(Position from, const std::vector<StoredCommand>& commands,
                                          const SaveCard& card);

  /// Takes the place of the commands up to `at`. No later command may undo an earlier one.
  Checked<> autosave(Position at, const Snapshot& snapshot);

  /// As `autosave`, but it takes a step of its own, so that nobody else goes on from `at`.
  Checked<std::optional<Position>> seal(Position at, const Snapshot& snapshot);

  /// For the game's newest autosave.
  Checked<> set_picture(std::int64_t game, std::string_view jpeg);

  /// Replaces any save of the same name.
  Checked<> save_as(std::string_view name, const Snapshot& snapshot,
                    std::optional<std::int64_t> game);

  /// A LatestSave takes the game's autosaves with it, and leaves its named saves.
  Checked<> remove(const SaveKey& key);

 private:
  enum class Intent { read, write, write_through };

  template <class Work>
  auto transact(Intent intent, Work work) -> Checked<decltype(work(std::declval<Database&>()))>;

  std::filesystem::path file_;
  std::optional<Database> database_;  ///< Opened when first needed, and again after a failure.
};

}  // namespace limes::server
