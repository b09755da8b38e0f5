#include "game/campaign/notices.hpp"

#include "empire/state/events.hpp"

namespace limes::game {
namespace {

/// The gravest only.
std::optional<std::string_view> new_trouble(const Report& before, const Report& now) {
  if (now.figures.bankrupt && !before.figures.bankrupt) return "game-notice-bankrupt";
  if (now.figures.plague && !before.figures.plague) return "game-notice-plague";
  if (now.figures.famine && !before.figures.famine) return "game-notice-famine";
  if (now.boon.calm < 0 && before.boon.calm >= 0) return "game-notice-unrest";
  return std::nullopt;
}

}  // namespace

void give_notice(Game& game, const Town& town, const Report& report) {
  const auto trouble = new_trouble(town.report.value_or(Report{}), report);
  if (!trouble) return;
  const empire::City& city = game.empire->cities[town.city];
  empire::notify(*game.empire, town.owner, empire::Tone::bad, city.at,
                 Message(*trouble).text("city", city.name));
}

}  // namespace limes::game
