#pragma once

#include "base/random.hpp"
#include "empire/rules/rules.hpp"
#include "empire/state/world.hpp"

/// The stages that make a world, in their order.
namespace limes::empire {

/// Fertile lowland in an ocean.
World raise_land(const Rules& rules, const WorldSize& size, const Landform& form, Random& random);

/// Lakes, coast and sea, with shoals that let a galley follow the coast to every large island.
void shelve_waters(const Rules& rules, World& world, Random& random);

void fold_ranges(const Rules& rules, World& world, Random& random);

/// Every river reaches the sea, some by way of a lake.
void run_rivers(const Rules& rules, World& world, Random& random);

/// Gives the lowland its terrain, by warmth and wetness.
void spread_biomes(const Rules& rules, World& world, Random& random);

void scatter_resources(const Rules& rules, World& world, int players, Random& random);

/// Good sites with like shares of the land. None when so many do not fit.
std::optional<std::vector<Point>> choose_starts(const Rules& rules, const World& world, int players,
                                                Random& random);

/// A stream for each site that lacks fresh water, where the slope allows one.
void run_rivers_past(const Rules& rules, World& world, const std::vector<Point>& sites,
                     Random& random);

/// Evens out the capitals' land, and puts a luxury and each strategic resource in reach of each.
void endow_starts(const Rules& rules, World& world, const std::vector<Point>& starts,
                  Random& random);

void scatter_huts(const Rules& rules, World& world, const std::vector<Point>& starts,
                  Random& random);

}  // namespace limes::empire
