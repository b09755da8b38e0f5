#pragma once

#include "base/parallel.hpp"
#include "import/import.hpp"
#include "server/mod_shelf.hpp"
#include "server/progress.hpp"
#include "server/save_folder.hpp"
#include "server/shelf.hpp"

namespace limes::server {

/// The one game that is open, which every connection shares, and what the player keeps.
class Host {
 public:
  Host(const std::filesystem::path& home, Parallel parallel)
      : saves_(home / "saves"),
        progress_(home / "progress.json"),
        shelf_(home / "blueprints.json"),
        mods_(home / "mods"),
        parallel_(std::move(parallel)) {}

  /// Null on the title screen.
  game::Game* game() { return open_ ? &open_->game : nullptr; }
  const std::vector<Message>& left_out() const { return open_->left_out; }
  const SaveFolder& saves() const { return saves_; }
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
  Checked<> load(std::string_view name);
  Checked<> open_upload(const import::Source& source);

  /// Imports the open game's file again with these choices changed, until play begins.
  Checked<> reopen(const import::Choices& changes);

  Checked<> open(std::optional<import::Imported> next);
  Checked<> close() { return open(std::nullopt); }

  Checked<> save(std::string_view name);

  /// Play since the last save is written to the autosave before the game is left, and a
  /// mission is recorded as soon as it is won.
  void note_play();

 private:
  SaveFolder saves_;
  Progress progress_;
  Shelf shelf_;
  ModShelf mods_;
  Parallel parallel_;
  std::optional<import::Imported> open_;
  int generation_ = 0;
  bool unsaved_ = false;
};

}  // namespace limes::server
