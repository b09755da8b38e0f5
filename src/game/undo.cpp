#include "game/undo.hpp"

#include "game/guide/steps.hpp"

namespace limes::game {
namespace {

std::optional<Earlier> copy_before(const Game& game, const EmpireOrder& /*order*/) {
  return *game.empire;
}

std::optional<Earlier> copy_before(const Game& game, const CityOrder& order) {
  if (std::holds_alternative<city::PassTime>(order.command)) return std::nullopt;
  return EarlierStreets{order.city, game.streets_of(order.city), game.orders_of(order.city)};
}

std::optional<Earlier> copy_before(const Game& game, const DefenceOrder& order) {
  return EarlierStreets{order.city, game.streets_of(order.city), game.orders_of(order.city)};
}

std::optional<Earlier> copy_before(const Game& game, const SiegeOrder& order) {
  if (!siege::side_edited(order.command)) return std::nullopt;
  return *game.siege;
}

/// It changes two scales.
std::optional<Earlier> copy_before(const Game& /*game*/, const GrantGold& /*order*/) {
  return std::nullopt;
}

std::optional<Earlier> copy_before(const Game& /*game*/, const AssaultOrder& /*order*/) {
  return std::nullopt;
}

std::optional<Earlier> copy_before(const Game& /*game*/, const Undo& /*order*/) {
  return std::nullopt;
}

std::optional<Earlier> copy_before(const Game& /*game*/, const GuideOrder& /*order*/) {
  return std::nullopt;
}

void restore(Game& game, empire::State&& earlier) {
  game.empire = std::move(earlier);
}

void restore(Game& game, EarlierStreets&& earlier) {
  game.streets_of(earlier.city) = std::move(earlier.streets);
  game.orders_of(earlier.city) = std::move(earlier.orders);
}

void restore(Game& game, siege::State&& earlier) {
  game.siege = std::move(earlier);
}

/// Founding, taking or razing a city changes the towns too, which an undo would not put back.
bool same_towns(const empire::State& before, const empire::State& after) {
  const auto same = [](const empire::City& a, const empire::City& b) {
    return a.id == b.id && a.owner == b.owner;
  };
  return std::ranges::equal(before.cities, after.cities, same);
}

bool may_return_to(const Game& game, const Earlier& earlier) {
  const auto* before = std::get_if<empire::State>(&earlier);
  if (before == nullptr) return true;
  if (game.campaign && !same_towns(*before, *game.empire)) return false;
  return empire::can_undo(*before, *game.empire, *empire::whose_turn(*before));
}

/// Undo never reaches from one screen into another, where the player would not see what it did.
bool follows_on(const Game& game, const Earlier& next) {
  if (const auto* streets = std::get_if<EarlierStreets>(&next)) {
    return can_undo_in_streets(game, streets->city);
  }
  return !game.undoable.empty() && game.undoable.back().index() == next.index();
}

}  // namespace

void apply_undoably(Game& game, const Command& command, const Parallel& parallel) {
  std::optional<Earlier> earlier =
      std::visit([&](const auto& order) { return copy_before(game, order); }, command);
  if (!earlier) return game::apply(game, command, parallel);

  std::vector<Earlier> undoable;
  if (follows_on(game, *earlier)) undoable = std::exchange(game.undoable, {});
  const std::size_t towns_scouted = game.scouted.id_limit();
  const std::optional<int> step = game.guide ? std::optional(game.guide->step) : std::nullopt;
  game::apply(game, command, parallel);
  if (step && has_favoured_since(game, *step)) return;
  if (game.scouted.id_limit() != towns_scouted || !may_return_to(game, *earlier)) return;

  if (undoable.size() == most_orders_undone) undoable.erase(undoable.begin());
  undoable.push_back(std::move(*earlier));
  game.undoable = std::move(undoable);
}

void take_back(Game& game) {
  std::visit([&](auto& earlier) { restore(game, std::move(earlier)); }, game.undoable.back());
  game.undoable.pop_back();
}

bool can_undo_in_empire(const Game& game) {
  return !game.undoable.empty() && std::holds_alternative<empire::State>(game.undoable.back());
}

bool can_undo_in_streets(const Game& game, std::optional<empire::CityId> city) {
  if (game.undoable.empty()) return false;
  const auto* earlier = std::get_if<EarlierStreets>(&game.undoable.back());
  return earlier != nullptr && earlier->city == city;
}

}  // namespace limes::game
