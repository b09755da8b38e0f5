#include "game/session/session.hpp"

#include "game/campaign/cards.hpp"
#include "game/campaign/scouting.hpp"
#include "game/guide/tasks.hpp"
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
  if (drill_ && streets_in_focus() == nullptr) leave_sieges();
  return std::visit([this](const auto& chosen) { return serve(chosen); }, request);
}

Screen Session::screen() const {
  Screen screen = scale_in_focus();
  std::visit([&](auto& shown) { shown.guide = guide_card(game_); }, screen);
  return screen;
}

Screen Session::scale_in_focus() const {
  const Rules& rules = game_.rules;
  if (const siege::State* siege = siege_in_focus()) return siege_screen(*siege);
  if (const city::State* streets = streets_in_focus()) {
    StreetsScreen screen{city::snapshot_of(rules.city, *streets)};
    if (const Town* town = own_town(city_in_focus_)) {
      screen.town = card_of(game_, *town);
      screen.charter = charter_card(game_, *town);
    }
    if (game_.city) screen.sieges = siege_cards(game_);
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
                     town_cards(game_, seat), siege_cards(game_), can_undo_in_empire(game_),
                     rival_cards(game_, seat)};
}

Checked<Handled> Session::serve(const EmpireOrder& order) {
  return give(order);
}

Checked<Handled> Session::serve(const CityOrder& order) {
  const int sieges_before = game_.sieges_fought;
  Checked<Handled> handled = give(order);
  if (game_.sieges_fought > sieges_before) serve(LookAtSiege{siege_cards(game_).back().siege});
  return handled;
}

Checked<Handled> Session::serve(const DefenceOrder& order) {
  Checked<Handled> handled = give(order);
  if (handled && drill_) drill_->follow_edit(game_);
  return handled;
}

Checked<Handled> Session::serve(const GrantGold& order) {
  return give(order);
}

Checked<Handled> Session::serve(const Undo& order) {
  if (replay_) return refuse("game-nothing-to-undo");
  Checked<Handled> handled;
  if (council_) {
    handled = council_->undo(game_.rules).map([] { return Handled{}; });
  } else {
    handled = drill_ ? undo_in_drill() : give(order);
  }
  if (handled) search_.reset();
  return handled;
}

Checked<Handled> Session::serve(const GuideOrder& order) {
  return give(order);
}

Checked<Handled> Session::serve(const HistoryQuery& /*request*/) const {
  if (!game_.empire) return refuse("game-wrong-mode");
  return history_for(game_.rules.empire, *game_.empire, game_.borders, seat_of(*game_.empire))
      .map([](WorldHistory&& history) { return Handled{.answer = std::move(history)}; });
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

Checked<Handled> Session::serve(const HashQuery& /*request*/) const {
  return Handled{.answer = HashAnswer{hash_of_game(game_)}};
}

Checked<Handled> Session::serve(const LookAtWorld& /*request*/) {
  if (!game_.empire) return refuse("game-wrong-mode");
  city_in_focus_.reset();
  leave_sieges();
  return Handled{};
}

Checked<Handled> Session::serve(const LookAtStreets& request) {
  if (!game_.campaign) return refuse("game-wrong-mode");
  if (own_town(request.city) == nullptr) return refuse("game-not-your-city");
  city_in_focus_ = request.city;
  leave_sieges();
  return Handled{};
}

Checked<Handled> Session::serve(const LookBack& /*request*/) {
  if (replay_) {
    replay_.reset();
  } else {
    leave_sieges();
  }
  return Handled{};
}

Checked<Handled> Session::give(const Command& command) {
  if (game_.empire && empire::whose_turn(*game_.empire) != seat_of(*game_.empire)) {
    return refuse("game-over");
  }
  return check(game_, command).map([&] {
    if (council_) leave_sieges();
    apply_undoably(game_, command, parallel_);
    play_until_a_seat_acts(game_, parallel_);
    return Handled{.given = command};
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

}  // namespace limes::game
