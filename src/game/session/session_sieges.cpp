// The part of a session that shows the siege's board: a siege of its own, a replay, a drill on a
// town's defences, the plan of an assault, or a rival's town.

#include "game/campaign/assault_plan.hpp"
#include "game/campaign/cards.hpp"
#include "game/campaign/scouting.hpp"
#include "game/defence/fortifying.hpp"
#include "game/session/session.hpp"
#include "game/turns.hpp"

namespace limes::game {
namespace {

std::optional<Id<SiegeRecord>> latest_replay(const Game& game) {
  if (game.replays.empty()) return std::nullopt;
  return std::prev(game.replays.end())->id;
}

}  // namespace

Checked<Handled> Session::serve(const SiegeOrder& order) {
  const siege::Rules& rules = game_.rules.siege;
  if (replay_) {
    if (replay_->rival) return refuse("game-not-your-city");
    return siege::check(rules, replay_->state, order.command).map([&] {
      siege::apply(rules, replay_->state, order.command);
      return Handled{};
    });
  }
  const std::optional<siege::Side> side = siege::side_edited(order.command);
  Checked<Handled> handled;
  if (council_) {
    handled = council_->edit(game_.rules, order.command).map([] { return Handled{}; });
  } else if (!drill_) {
    handled = give(order);
  } else if (side == siege::Side::defence && drill_->state().cycle == 0) {
    handled = serve(DefenceOrder{city_in_focus_, order.command});
  } else {
    handled = drill_->play(game_.rules, order.command).map([] { return Handled{}; });
  }
  if (handled && side) search_.reset();
  return handled;
}

Checked<Handled> Session::serve(const SiegeQuery& request) const {
  const siege::State* siege = siege_in_focus();
  if (siege == nullptr) return refuse("game-not-in-focus");
  const auto answered = [](siege::Answer&& answer) {
    return Handled{.answer = SiegeAnswer{std::move(answer)}};
  };
  const bool designing = drill_ && !replay_ && siege->cycle == 0;
  const auto* preview = std::get_if<siege::PreviewQuery>(&request.query);
  if (designing && preview && siege::side_edited(preview->command) == siege::Side::defence) {
    return answered(fortify(game_, {city_in_focus_, preview->command}).preview);
  }
  if (designing && std::holds_alternative<siege::TimelineQuery>(request.query)) {
    return siege::answer(game_.rules.siege, drill_->manned(game_.rules), request.query)
        .map(answered);
  }
  return siege::answer(game_.rules.siege, *siege, request.query).map(answered);
}

Checked<Handled> Session::serve(const LookAtSiege& request) {
  const std::vector<SiegeCard> cards = siege_cards(game_);
  const auto card = std::ranges::find(cards, request.siege, &SiegeCard::siege);
  if (card == cards.end()) return refuse("game-no-such-siege");
  replay_ = Replay{.card = *card,
                   .state = siege::begin(game_.rules.siege, game_.replays[request.siege].battle),
                   .hides_pits = card->attacking};
  return Handled{};
}

Checked<Handled> Session::serve(const LookAtDefences& /*request*/) {
  if (streets_in_focus() == nullptr) return refuse("game-not-in-focus");
  return Drill::of(game_, city_in_focus_).map([&](Drill&& drill) {
    leave_sieges();
    drill_ = std::move(drill);
    return Handled{};
  });
}

Checked<Handled> Session::serve(const LookAtBestAttack& /*request*/) {
  if (!search_) return refuse("game-no-search");
  replay_ = Replay{.state = siege::begin(game_.rules.siege, search_->best_battle()),
                   .hides_pits = game_.siege && game_.siege->terms.hides_pits()};
  return Handled{};
}

Checked<Handled> Session::serve(const StartSearch& request) {
  if (replay_ || siege_in_focus() == nullptr) return refuse("game-not-in-focus");
  const siege::State castle = drill_ ? drill_->manned(game_.rules) : *siege_in_focus();
  return siege::Search::start(game_.rules.siege, castle, request.order)
      .map([&](siege::Search&& search) {
        search_ = std::move(search);
        return Handled{};
      });
}

Checked<Handled> Session::serve(const StepSearch& /*request*/) {
  if (!search_) return refuse("game-no-search");
  search_->step(game_.rules.siege, parallel_);
  return Handled{};
}

Checked<Handled> Session::serve(const EndSearch& /*request*/) {
  search_.reset();
  return Handled{};
}

Checked<Handled> Session::serve(const AssaultOrder& order) {
  const std::optional<Id<SiegeRecord>> earlier = latest_replay(game_);
  Checked<Handled> handled = give(order);
  // Only the sieges of humans are kept, and the seat may be an AI's.
  const std::optional<Id<SiegeRecord>> latest = latest_replay(game_);
  if (latest && latest != earlier) serve(LookAtSiege{*latest});
  return handled;
}

Checked<Handled> Session::serve(const AssaultQuery& request) const {
  return foresee(game_, request.order).map([&](const Foreseen& foreseen) {
    return Handled{.answer = estimate_of(game_.rules, foreseen, parallel_)};
  });
}

Checked<Handled> Session::serve(const LookAtAssault& request) {
  return WarCouncil::of(game_, request.attack).map([&](WarCouncil&& council) {
    leave_sieges();
    council_ = std::move(council);
    return Handled{};
  });
}

Checked<Handled> Session::serve(const LookAtRival& request) {
  if (!game_.campaign) return refuse("game-wrong-mode");
  const ScoutedTown* town = scouted_at(game_, seat_of(*game_.empire), request.site);
  if (town == nullptr) return refuse("game-town-not-seen");
  replay_ = Replay{.state = siege::begin(game_.rules.siege, {.board = board_of(*town)}),
                   .rival = card_of(game_, *town)};
  return Handled{};
}

Checked<Handled> Session::undo_in_drill() {
  if (!drill_->can_undo()) return refuse("game-nothing-to-undo");
  if (drill_->undo_attack(game_.rules)) return Handled{};
  Checked<Handled> handled = give(Undo{});
  if (handled) drill_->follow_undo(game_);
  return handled;
}

SiegeScreen Session::siege_screen(const siege::State& siege) const {
  SiegeScreen screen{siege::snapshot_of(game_.rules.siege, siege)};
  if (replay_) {
    screen.replay = replay_->card;
    screen.rival = replay_->rival;
    screen.best_attack = !replay_->card && !replay_->rival;
    if (replay_->hides_pits) siege::hide_pits(game_.rules.siege, screen.snapshot);
    if (replay_->card && screen.snapshot.report) {
      screen.snapshot.report->won = replay_->card->attacking == replay_->card->taken;
    }
    return screen;
  }
  if (search_) screen.findings = search_->findings();
  screen.can_undo = !game_.undoable.empty();
  if (council_) {
    screen.can_undo = council_->can_undo();
    screen.assault = council_->card();
  } else if (drill_) {
    screen.can_undo = drill_->can_undo();
    const city::State& streets = *streets_in_focus();
    screen.drill = DrillCard{streets.name, streets.finance.treasury()};
  }
  return screen;
}

const siege::State* Session::siege_in_focus() const {
  if (replay_) return &replay_->state;
  if (council_) return &council_->state();
  if (drill_ && streets_in_focus() != nullptr) return &drill_->state();
  return game_.siege ? &*game_.siege : nullptr;
}

void Session::leave_sieges() {
  replay_.reset();
  drill_.reset();
  council_.reset();
  search_.reset();
}

}  // namespace limes::game
