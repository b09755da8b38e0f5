#include "game/session.hpp"

#include "game/campaign/cards.hpp"
#include "game/save.hpp"
#include "game/turns.hpp"
#include "game/undo.hpp"

namespace limes::game {
namespace {

template <class Wrapper, class ScaleAnswer>
Checked<Handled> answered(Checked<ScaleAnswer> answer) {
  if (!answer) return pass_on(answer);
  return Handled{.answer = Wrapper{std::move(*answer)}};
}

}  // namespace

Checked<Handled> Session::handle(const Request& request) {
  return std::visit([this](const auto& chosen) { return serve(chosen); }, request);
}

Screen Session::screen() const {
  const Rules& rules = game_.rules;
  if (const siege::State* siege = siege_in_focus()) {
    SiegeScreen screen{siege::snapshot_of(rules.siege, *siege)};
    if (replay_) screen.replay = replay_->card;
    return screen;
  }
  if (const city::State* streets = streets_in_focus()) {
    StreetsScreen screen{city::snapshot_of(rules.city, *streets)};
    if (const Town* town = own_town(city_in_focus_)) screen.town = card_of(game_, *town);
    screen.can_undo = can_undo_in_streets(game_, city_in_focus_);
    if (const std::optional<MissionRecord>& mission = game_.mission) {
      screen.mission = {mission->key, streets->difficulty, mission->next,
                        city::review_lessons(rules.city, *streets, mission->lessons)};
    }
    screen.can_restart = game_.scenario.has_value();
    return screen;
  }
  const empire::PlayerId seat = seat_of(*game_.empire);
  return WorldScreen{empire::snapshot_of(rules.empire, *game_.empire, seat),
                     town_cards(game_, seat), siege_cards(game_, seat), can_undo_in_empire(game_)};
}

Checked<Handled> Session::serve(const EmpireOrder& order) {
  return give(order);
}

Checked<Handled> Session::serve(const CityOrder& order) {
  return give(order);
}

Checked<Handled> Session::serve(const SiegeOrder& order) {
  if (!replay_) return give(order);
  return siege::check(game_.rules.siege, replay_->state, order.command).map([&] {
    siege::apply(game_.rules.siege, replay_->state, order.command);
    return Handled{};
  });
}

Checked<Handled> Session::serve(const Undo& order) {
  return give(order);
}

Checked<Handled> Session::serve(const EmpireQuery& request) const {
  if (!game_.empire) return refuse("game-wrong-mode");
  return answered<EmpireAnswer>(
      empire::answer(game_.rules.empire, *game_.empire, seat_of(*game_.empire), request.query));
}

Checked<Handled> Session::serve(const CityQuery& request) const {
  const city::State* streets = streets_in_focus();
  if (streets == nullptr) return refuse("game-not-in-focus");
  return answered<CityAnswer>(city::answer(game_.rules.city, *streets, request.query));
}

Checked<Handled> Session::serve(const SiegeQuery& request) const {
  const siege::State* siege = siege_in_focus();
  if (siege == nullptr) return refuse("game-not-in-focus");
  return answered<SiegeAnswer>(siege::answer(game_.rules.siege, *siege, request.query));
}

Checked<Handled> Session::serve(const HashQuery& /*request*/) const {
  return Handled{.answer = HashAnswer{hash_of_game(game_)}};
}

Checked<Handled> Session::serve(const LookAtWorld& /*request*/) {
  if (!game_.empire) return refuse("game-wrong-mode");
  city_in_focus_.reset();
  replay_.reset();
  return Handled{};
}

Checked<Handled> Session::serve(const LookAtStreets& request) {
  if (!game_.campaign) return refuse("game-wrong-mode");
  if (own_town(request.city) == nullptr) return refuse("game-not-your-city");
  city_in_focus_ = request.city;
  replay_.reset();
  return Handled{};
}

Checked<Handled> Session::serve(const LookAtSiege& request) {
  if (!game_.campaign) return refuse("game-wrong-mode");
  const std::vector<SiegeCard> cards = siege_cards(game_, seat_of(*game_.empire));
  const auto card = std::ranges::find(cards, request.siege, &SiegeCard::siege);
  if (card == cards.end()) return refuse("game-no-such-siege");
  const siege::Battle& battle = game_.replays[request.siege].battle;
  replay_ = Replay{*card, siege::begin(game_.rules.siege, battle)};
  city_in_focus_.reset();
  return Handled{};
}

Checked<Handled> Session::give(const Command& command) {
  if (game_.empire && empire::whose_turn(*game_.empire) != seat_of(*game_.empire)) {
    return refuse("game-over");
  }
  return check(game_, command).map([&] {
    apply_undoably(game_, command, parallel_);
    play_until_a_seat_acts(game_, parallel_);
    return Handled{.changed_the_game = true};
  });
}

const Town* Session::own_town(std::optional<empire::CityId> city) const {
  if (!game_.campaign || !city) return nullptr;
  const Town* town = game_.campaign->town_of(*city);
  return town != nullptr && town->owner == seat_of(*game_.empire) ? town : nullptr;
}

const city::State* Session::streets_in_focus() const {
  if (game_.city) return &*game_.city;
  const Town* town = own_town(city_in_focus_);
  return town != nullptr ? &town->streets : nullptr;
}

const siege::State* Session::siege_in_focus() const {
  if (game_.siege) return &*game_.siege;
  return replay_ ? &replay_->state : nullptr;
}

}  // namespace limes::game
