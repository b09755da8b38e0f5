#include "server/store/journal.hpp"

#include "base/schema/json.hpp"
#include "server/game_files.hpp"
#include "server/store/card.hpp"
#include "server/store/replay.hpp"

namespace limes::server {
namespace {

/// After a hash, this many times as long passes before the next.
constexpr int rest_after_hashing = 50;

/// So that the replay after a crash is short, even if no turn ends.
constexpr int most_commands_between_autosaves = 1000;

/// A longer backlog is tried only once in this many commands, since each try writes it all.
constexpr std::size_t short_backlog = 50;

}  // namespace

Journal::Journal(Store& store, game::Game& game)
    : store_(store), game_(game), start_(snapshot()), autosaved_(start_->card) {
  catch_up();
}

Journal::Journal(Store& store, game::Game& game, const SaveKey& key, StoredGame stored,
                 int commands_lost)
    : store_(store),
      game_(game),
      keeping_{.key = key, .commands_lost = commands_lost},
      stored_as_(stored.game),
      picture_(stored.snapshot.picture),
      autosaved_(stored.snapshot.card) {
  if (commands_lost > 0) {
    start_ = snapshot();
  } else if (stored.end) {
    position_ = stored.end;
  } else {
    start_ = std::move(stored.snapshot);
  }
}

void Journal::record(const game::Command& command) {
  keeping_.commands_lost = 0;
  unsaved_ = true;
  ++commands_since_autosave_;
  backlog_.push_back({to_json(command), hash_if_affordable(command)});
  if (autosave_.valid() && autosave_.wait_for(Clock::duration()) == std::future_status::ready) {
    collect_autosave();
  }
  if (backlog_.size() < short_backlog || backlog_.size() % short_backlog == 0) catch_up();
  if (is_autosave_due()) start_autosave();
}

Checked<> Journal::save_as(std::string_view name) {
  if (keeping_.trouble) catch_up();
  return store_.save_as(name, snapshot(), stored_as_);
}

void Journal::set_picture(std::string jpeg) {
  picture_ = std::move(jpeg);
  if (start_) start_->picture = picture_;
  // A picture is not worth a warning: the next command meets the same trouble.
  if (position_) store_.set_picture(position_->game, picture_);
}

Checked<> Journal::finish() {
  if (autosave_.valid()) collect_autosave();
  if (keeping_.trouble) catch_up();
  if (unsaved_) return refuse(*keeping_.trouble);
  if (!is_up_to_date() || commands_since_autosave_ == 0) return {};

  // If this fails, the stored commands still hold the whole game.
  const Checked<std::optional<Position>> sealed = store_.seal(*position_, snapshot());
  if (sealed && *sealed) {
    position_ = *sealed;
    commands_since_autosave_ = 0;
    game_.undoable.clear();
  }
  return {};
}

Snapshot Journal::snapshot() const {
  return {pack_game(game_), save_card_of(game_), picture_};
}

std::string Journal::hash_if_affordable(const game::Command& command) {
  const Clock::time_point began = Clock::now();
  if (began < next_hash_) return {};
  std::string hash = hash_of_part(game_, command);
  const Clock::time_point ended = Clock::now();
  next_hash_ = ended + rest_after_hashing * (ended - began);
  return hash;
}

Checked<> Journal::write_backlog() {
  if (start_) {
    const Checked<Position> begun = store_.begin(*start_, stored_as_);
    if (!begun) return pass_on(begun);
    start_.reset();
    position_ = *begun;
    stored_as_ = begun->game;
  }
  const Checked<std::optional<Position>> end =
      store_.append(*position_, backlog_, save_card_of(game_));
  if (!end) return pass_on(end);
  position_ = *end;
  if (position_) {
    backlog_.clear();
    unsaved_ = false;
    keeping_.key = LatestSave{position_->game};
    return {};
  }

  // Another program has played this game on, or deleted it, so ours becomes a game of its own.
  game_.undoable.clear();
  stored_as_.reset();
  start_ = snapshot();
  backlog_.clear();
  return write_backlog();
}

void Journal::catch_up() {
  const Checked<> written = write_backlog();
  keeping_.trouble = written ? autosave_trouble_ : written.error();
}

bool Journal::is_autosave_due() const {
  // A snapshot holds nothing to undo, so it waits for a moment when the game holds nothing either.
  if (autosave_.valid() || !is_up_to_date() || !game_.undoable.empty()) return false;
  return commands_since_autosave_ >= most_commands_between_autosaves ||
         is_another_period(autosaved_, save_card_of(game_));
}

void Journal::start_autosave() {
  autosaved_ = save_card_of(game_);
  commands_since_autosave_ = 0;
  auto write = [file = store_.file(), at = *position_, copy = game_, picture = picture_]() mutable {
    // Taken out, so that it is freed on this thread too.
    const game::Game game = std::move(copy);
    return Store(file).autosave(at, {pack_game(game), save_card_of(game), picture});
  };
  autosave_ = std::async(std::launch::async, std::move(write));
}

void Journal::collect_autosave() {
  const Checked<> written = autosave_.get();
  autosave_trouble_ = written ? std::nullopt : std::optional(written.error());
}

}  // namespace limes::server
