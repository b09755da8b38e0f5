#pragma once

#include "game/rules/rules.hpp"

/// The other scales' soldiers as the siege's companies.
namespace limes::game {

/// G-SIEGE-2: a company for each of the empire's units.
std::vector<siege::Company> companies_of(const Rules& rules,
                                         const std::vector<empire::Fighter>& fighters,
                                         siege::Side side);

/// G-SIEGE-4: the other way, for the survivors of those companies.
std::vector<int> hit_points_left(const Rules& rules, const std::vector<empire::Fighter>& fighters,
                                 const std::vector<int>& survivors);

/// G-SIEGE-2: the men of one of a town's forts or towers.
siege::Company company_of(const Rules& rules, const city::Defenders& post);

/// G-SIEGE-6: an invasion or an uprising.
std::vector<siege::Company> army_of(const Rules& rules, const city::Attack& attack);

}  // namespace limes::game
