#pragma once

#include "figures.hpp"

/// Armies and castles as short lists of numbers, which the balance script varies.
namespace limes::siege::bench {

/// Each gene is from 0 to `most_gene`. At 0, the thing that it stands for is left out.
using Genes = std::vector<int>;
inline constexpr int most_gene = 8;

/// Spends the money on the kinds for hire, in proportion to the first gene for each.
std::vector<Company> army_of(const Rules& rules, const Means& means, Side side, int money,
                             const Genes& genes);

std::size_t castle_genes(const Means& means);

/// Rings of wall, a moat, gates, towers and devices, and a garrison for the money that is left.
/// None when the works are past the scenario's means.
std::optional<State> castle_of(const Rules& rules, const State& scenario, const Genes& genes);

}  // namespace limes::siege::bench
