#pragma once

#include <chrono>
#include <future>

#include "game/commands.hpp"
#include "server/store/store.hpp"

namespace limes::server {

/// Keeps the open game in the store as it is played. What cannot be written waits here and is
/// tried again, so a full disk does not stop play.
class Journal {
 public:
  /// For a game that the store does not have. It is stored at once.
  Journal(Store& store, game::Game& game);

  /// For one that was loaded. Nothing is written until it is played, so looking costs no autosave.
  Journal(Store& store, game::Game& game, const SaveKey& key, StoredGame stored, int commands_lost);

  /// Call it after each command, before that is acknowledged.
  void record(const game::Command& command);

  Checked<> save_as(std::string_view name);
  void set_picture(std::string jpeg);

  /// The player has the game as it now stands, so it may be left even if it cannot be stored.
  void note_export() { unsaved_ = false; }

  /// Ends with a snapshot. It is refused if play would be lost. The journal stays usable.
  Checked<> finish();

  const Keeping& keeping() const { return keeping_; }

 private:
  using Clock = std::chrono::steady_clock;

  Snapshot snapshot() const;
  std::string hash_if_affordable(const game::Command& command);
  Checked<> write_backlog();
  void catch_up();
  bool is_up_to_date() const { return position_ && backlog_.empty(); }
  bool is_autosave_due() const;
  void start_autosave();
  void collect_autosave();

  Store& store_;
  game::Game& game_;
  Keeping keeping_;
  std::optional<std::int64_t> stored_as_;  ///< The store's id for the game.
  std::string picture_;
  std::optional<Snapshot> start_;  ///< While this is not stored, there is no position.
  std::optional<Position> position_;
  std::vector<StoredCommand> backlog_;
  bool unsaved_ = false;  ///< Whether there is play that neither the store nor an export holds.
  Clock::time_point next_hash_;

  SaveCard autosaved_;  ///< How the game stood at the last snapshot.
  int commands_since_autosave_ = 0;
  std::optional<Message> autosave_trouble_;
  std::future<Checked<>> autosave_;  ///< One is written at a time, on a thread of its own.
};

}  // namespace limes::server
