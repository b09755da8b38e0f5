#pragma once

#include "city/governor/round.hpp"

/// G-GOV-3: the town grows by blocks, each with a street all round, which it shares with the next.
namespace limes::city {

/// Round which the town grows.
Point heart_of(Round& round);

/// Lays out the centre of a town that has neither houses nor a plan.
void found_town(Round& round);

/// Lays the streets of the block that fits best, of those that have a slot for what is wanted.
/// It is false where none fits or can be paid for.
bool add_block(Round& round, TypeId wanted);

}  // namespace limes::city
