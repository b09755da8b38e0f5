#pragma once

#include "game/game.hpp"

/// What a town's year gives the empire.
namespace limes::game {

/// The mean coverage of the services that the report counts as schooling.
int schooling_of(const Rules& rules, const city::State& streets);

/// None unless the year was finished under the city's present owner.
std::optional<Report> report_on(const Game& game, const Town& town);

/// Gives each city its town's boon, and a request's shields to a city that can use them.
void deliver_reports(Game& game);

}  // namespace limes::game
