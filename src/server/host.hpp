#pragma once

#include "base/parallel.hpp"
#include "import/import.hpp"
#include "server/mod_shelf.hpp"
#include "server/progress.hpp"
#include "server/shelf.hpp"
#include "server/store/journal.hpp"

namespace limes::server {

/// The refusal for rules or a set-up from which no game can be made.
tl::unexpected<Message> cannot_start(const Error& cause);

/// The one game that is open, which every connection shares, and what the player keeps.
class Host {
 public:
  Host(const std::filesystem::path& home, Parallel parallel)
      : store_(home / "games.sqlite"),
        progress_(home / "progress.json"),
        shelf_(home / "blueprints.json"),
        mods_(home / "mods"),
        parallel_(std::move(parallel)) {}

  /// Both are null on the title screen.
  game::Game* game() { return open_ ? &open_->game : nullptr; }
  Journal* journal() { return journal_ ? &*journal_ : nullptr; }
  const std::vector<Message>& left_out() const { return open_->left_out; }
  Store& store() { return store_; }
  Progress& progress() { return progress_; }
  const Shelf& shelf() const { return shelf_; }
  ModShelf& mods() { return mods_; }
  const Parallel& parallel() const { return parallel_; }

  /// For a game of Civilization III, until play begins.
  std::optional<game::ImportOffer> offer() const;

  /// Rises whenever another game, or none, takes the place of the open one.
  int generation() const { return generation_; }

  // Each of these keeps the open game unless it succeeds.
  Checked<> start(const game::Setup& setup);
  Checked<> restart();
  Checked<> load(const SaveKey& key);
  Checked<> open_upload(const import::Source& source);

  /// Imports the open game's file again with these choices changed, until play begins.
  Checked<> reopen(const import::Choices& changes);

  Checked<> open(std::optional<import::Imported> next);
  Checked<> close() { return open(std::nullopt); }

  Checked<> save(std::string_view name);

  /// Stores a command that was just carried out, and records a mission as soon as it is won.
  void note_play(const game::Command& command);

 private:
  Checked<> finish();
  void replace_game(std::optional<import::Imported> next);

  Store store_;
  Progress progress_;
  Shelf shelf_;
  ModShelf mods_;
  Parallel parallel_;
  std::optional<import::Imported> open_;
  std::optional<Journal> journal_;
  int generation_ = 0;
};

}  // namespace limes::server
