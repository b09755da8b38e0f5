#include "server/host.hpp"

#include "game/new_game.hpp"
#include "game/turns.hpp"
#include "server/game_files.hpp"

namespace limes::server {

Checked<> Host::start(const game::Setup& setup) {
  Result<game::Game> game = mods_.folders().and_then(
      [&](const game::RuleFolders& rules) { return game::new_game(rules, setup); });
  if (!game) return refuse(Message("server-cannot-start").text("cause", game.error().text));
  return open(import::Imported{std::move(*game), {}});
}

Checked<> Host::restart() {
  if (!open_) return refuse("server-no-game");
  Result<game::Game> game = game::restarted(open_->game);
  if (!game) return refuse(Message("server-cannot-start").text("cause", game.error().text));
  return open(import::Imported{std::move(*game), {}});
}

Checked<> Host::load(std::string_view name) {
  Checked<game::Game> game = saves_.load(name);
  if (!game) return pass_on(game);
  return open(import::Imported{std::move(*game), {}});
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
  return open(std::get<import::Imported>(std::move(*again)));
}

std::optional<game::ImportOffer> Host::offer() const {
  if (!open_->origin) return std::nullopt;
  return open_->origin->offer;
}

Checked<> Host::open(std::optional<import::Imported> next) {
  if (unsaved_) {
    if (Checked<> kept = save("Autosave"); !kept) return kept;
  }
  open_ = std::move(next);
  ++generation_;
  if (open_) game::play_until_a_seat_acts(open_->game, parallel_);
  return {};
}

Checked<> Host::save(std::string_view name) {
  if (!open_) return refuse("server-no-game");
  Checked<> saved = saves_.save(name, open_->game);
  if (saved) unsaved_ = false;
  return saved;
}

void Host::note_play() {
  unsaved_ = true;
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
