#pragma once

#include "base/parallel.hpp"
#include "game/game.hpp"

/// One empire turn is one street year: the charter goes down at its start, and the report comes up.
namespace limes::game {

/// 0 once this turn's year has ended.
int ticks_left(const Rules& rules, const Town& town);

/// Lets time pass, but never beyond the year's end (G-YEAR-2).
void run_year(const Rules& rules, Town& town, int ticks);
void finish_year(const Rules& rules, Town& town);

/// G-YEAR-1: finishes a year that has only been put off, so that a visitor finds the town as it is.
void catch_up(const Game& game, Town& town);

/// G-YEAR-3: a town's year reads nothing outside it, so they all run at once.
void finish_every_year(Game& game, const Parallel& parallel);

/// Hands each finished year's report to the empire, and each town its next charter.
void open_next_year(Game& game, const Parallel& parallel);

}  // namespace limes::game
