#include "server/host.hpp"

#include "game/start/new_game.hpp"
#include "game/turns.hpp"
#include "server/game_files.hpp"
#include "server/limits.hpp"
#include "server/store/replay.hpp"

namespace limes::server {

tl::unexpected<Message> cannot_start(const Error& cause) {
  return refuse(Message("server-cannot-start").text("cause", cause.text));
}

Checked<> Host::start(const game::Setup& setup) {
  Result<game::Game> game = mods_.folders().and_then(
      [&](const game::RuleFolders& rules) { return game::new_game(rules, setup); });
  if (!game) return cannot_start(game.error());
  return open(import::Imported{std::move(*game), {}});
}

Checked<> Host::restart() {
  if (!open_) return refuse("server-no-game");
  Result<game::Game> game = game::restarted(open_->game);
  if (!game) return cannot_start(game.error());
  return open(import::Imported{std::move(*game), {}});
}

Checked<> Host::load(const SaveKey& key) {
  // This may be the open game, which must then be at rest before it is read.
  if (std::holds_alternative<LatestSave>(key)) {
    if (Checked<> finished = finish(); !finished) return finished;
  }
  Checked<StoredGame> stored = store_.read(key);
  if (!stored) return pass_on(stored);
  Result<Replayed> replayed = replay(*stored, parallel_);
  if (!replayed) return refuse(Message("server-bad-save").text("cause", replayed.error().text));
  return finish().map([&] {
    replace_game(import::Imported{std::move(replayed->game), {}});
    journal_.emplace(store_, open_->game, key, std::move(*stored), replayed->commands_lost);
  });
}

Checked<> Host::open_upload(const import::Source& source) {
  Result<import::Imported> opened = open_game(source);
  if (!opened) return refuse(Message("server-cannot-open").text("cause", opened.error().text));
  return open(std::move(*opened));
}

Checked<> Host::reopen(const import::Choices& changes) {
  if (!open_ || !open_->origin) return refuse("server-cannot-reopen");
  auto source = open_->origin->source;
  // Other rules may call the seats by other keys, so the former one is not carried over.
  source.choices.seat = changes.seat;
  if (changes.rules) source.choices.rules = changes.rules;
  Result<import::Product> again = import::import_file(open_->origin->folders, source);
  if (!again) {
    return refuse(Message("server-cannot-reopen-so").text("cause", again.error().text));
  }
  const std::optional<SaveKey> unplayed = journal_->keeping().key;
  return open(std::get<import::Imported>(std::move(*again))).map([&] {
    if (unplayed) store_.remove(*unplayed);
  });
}

std::optional<game::ImportOffer> Host::offer() const {
  if (!open_->origin) return std::nullopt;
  return open_->origin->offer;
}

Checked<> Host::open(std::optional<import::Imported> next) {
  return finish().map([&] {
    replace_game(std::move(next));
    if (open_) journal_.emplace(store_, open_->game);
  });
}

Checked<> Host::finish() {
  return journal_ ? journal_->finish() : Checked<>();
}

void Host::replace_game(std::optional<import::Imported> next) {
  journal_.reset();
  open_ = std::move(next);
  ++generation_;
  if (open_) game::play_until_a_seat_acts(open_->game, parallel_);
}

Checked<> Host::save(std::string_view name) {
  if (!open_) return refuse("server-no-game");
  if (name.find_first_not_of(' ') == std::string_view::npos) return refuse("server-name-empty");
  const auto is_control = [](unsigned char letter) { return letter < ' '; };
  if (std::ranges::any_of(name, is_control)) return refuse("server-name-unprintable");
  if (name.size() > most_save_name_bytes) return refuse("server-name-too-long");
  return journal_->save_as(name);
}

void Host::note_play(const game::Command& command) {
  journal_->record(command);
  open_->origin.reset();
  const game::Game& game = open_->game;
  if (game.mission && game.city->outcome == city::Outcome::won) {
    progress_.record({game.mission->key, game.rules.city.difficulties[game.city->difficulty].key});
  }
  if (game.siege && game.siege->ending &&
      siege::report_of(game.rules.siege, *game.siege).won.value_or(false)) {
    progress_.record({.mission = game.siege->terms.scenario, .difficulty = {}});
  }
}

}  // namespace limes::server
