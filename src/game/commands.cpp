#include "game/commands.hpp"

#include "game/campaign/assault.hpp"
#include "game/campaign/assault_plan.hpp"
#include "game/campaign/charter.hpp"
#include "game/campaign/scouting.hpp"
#include "game/campaign/towns.hpp"
#include "game/campaign/year.hpp"
#include "game/defence/fortifying.hpp"
#include "game/defence/invasion.hpp"
#include "game/guide/steps.hpp"
#include "game/undo.hpp"

namespace limes::game {
namespace {

Checked<empire::PlayerId> player_to_act(const Game& game) {
  if (!game.empire) return refuse("game-wrong-mode");
  const std::optional<empire::PlayerId> player = empire::whose_turn(*game.empire);
  if (!player) return refuse("game-over");
  return *player;
}

Checked<> check_order(const Game& game, const EmpireOrder& order) {
  return player_to_act(game)
      .and_then([&](empire::PlayerId player) {
        return empire::check(game.rules.empire, *game.empire, player, order.command);
      })
      .and_then([&] { return check_against_guide(game, order.command); });
}

Checked<> check_order(const Game& game, const AssaultOrder& order) {
  return check_order(game, EmpireOrder{order.attack}).and_then([&] {
    return foresee(game, order).map([](const Foreseen& /*foreseen*/) {});
  });
}

Checked<> check_governs(const Game& game, std::optional<empire::CityId> city) {
  if (game.city && !city) return {};
  if (!game.campaign || !city) return refuse("game-wrong-mode");
  return player_to_act(game).and_then([&](empire::PlayerId player) -> Checked<> {
    const Town* town = game.campaign->town_of(*city);
    if (town == nullptr || town->owner != player) return refuse("game-not-your-city");
    return {};
  });
}

Checked<> check_order(const Game& game, const CityOrder& order) {
  if (Checked<> governs = check_governs(game, order.city); !governs) return governs;
  const bool passes_time = std::holds_alternative<city::PassTime>(order.command);
  if (order.city && passes_time && game.campaign->town_of(*order.city)->year != Year::running) {
    return refuse("game-year-over");
  }
  return city::check(game.rules.city, game.streets_of(order.city), order.command)
      .map([](int /*cost*/) {});
}

Checked<> check_order(const Game& game, const DefenceOrder& order) {
  return check_governs(game, order.city).and_then([&]() -> Checked<> {
    if (std::optional<Message> refusal = fortify(game, order).preview.refusal) {
      return refuse(std::move(*refusal));
    }
    return {};
  });
}

Checked<> check_order(const Game& game, const SiegeOrder& order) {
  if (!game.siege) return refuse("game-wrong-mode");
  return siege::check(game.rules.siege, *game.siege, order.command);
}

Checked<> check_order(const Game& game, const GrantGold& order) {
  return check_governs(game, order.city).and_then([&] {
    return check_grant(game, *game.campaign->town_of(order.city), order.gold);
  });
}

Checked<> check_order(const Game& game, const Undo& /*order*/) {
  if (game.undoable.empty()) return refuse("game-nothing-to-undo");
  return {};
}

Checked<> check_order(const Game& game, const GuideOrder& /*order*/) {
  if (!game.guide) return refuse("game-no-guide");
  return {};
}

/// E-TURN-4, between the end of one street year and the start of the next (G-YEAR-1).
void close_round(Game& game, const Parallel& parallel) {
  if (game.campaign) finish_every_year(game, parallel);
  empire::close_round(game.rules.empire, *game.empire);
  record_borders(*game.empire, game.borders);
  if (!game.campaign) return;
  match_towns_to_cities(game);
  open_next_year(game, parallel);
}

void apply_order(Game& game, const EmpireOrder& order, const Parallel& parallel,
                 const std::optional<AssaultPlan>& plan = std::nullopt) {
  empire::State& empire = *game.empire;
  empire::apply(game.rules.empire, empire, *empire::whose_turn(empire), order.command);
  if (empire.assault) fight_assault(game, plan);
  batter_walls(game);
  if (game.campaign) match_towns_to_cities(game);
  if (!empire.winner && !empire::whose_turn(empire)) close_round(game, parallel);
  if (game.campaign) scout_towns(game);
}

void apply_order(Game& game, const AssaultOrder& order, const Parallel& parallel) {
  apply_order(game, EmpireOrder{order.attack}, parallel, order.plan);
}

void apply_order(Game& game, const CityOrder& order, const Parallel& /*parallel*/) {
  const auto* time = std::get_if<city::PassTime>(&order.command);
  if (time == nullptr) {
    city::apply(game.rules.city, game.streets_of(order.city), order.command);
  } else if (order.city) {
    run_year(game.rules, *game.campaign->town_of(*order.city), time->ticks);
  } else {
    pass_time_in_city(game, time->ticks);
  }
}

void apply_order(Game& game, const DefenceOrder& order, const Parallel& /*parallel*/) {
  Fortified town = fortify(game, order);
  game.streets_of(order.city) = std::move(town.streets);
  game.orders_of(order.city) = std::move(town.orders);
}

void apply_order(Game& game, const SiegeOrder& order, const Parallel& /*parallel*/) {
  siege::apply(game.rules.siege, *game.siege, order.command);
}

void apply_order(Game& game, const GrantGold& order, const Parallel& /*parallel*/) {
  grant_gold(game, *game.campaign->town_of(order.city), order.gold);
}

void apply_order(Game& game, const Undo& /*order*/, const Parallel& /*parallel*/) {
  take_back(game);
}

void apply_order(Game& game, const GuideOrder& order, const Parallel& /*parallel*/) {
  obey(game, order);
}

}  // namespace

Checked<> check(const Game& game, const Command& command) {
  return std::visit([&](const auto& order) { return check_order(game, order); }, command);
}

void apply(Game& game, const Command& command, const Parallel& parallel) {
  if (!std::holds_alternative<Undo>(command)) game.undoable.clear();
  std::visit([&](const auto& order) { apply_order(game, order, parallel); }, command);
  follow_guide(game);
}

}  // namespace limes::game
