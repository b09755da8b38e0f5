#pragma once

#include "siege/planner/survey.hpp"

namespace limes::siege {

/// Some of one company.
struct Squad {
  int company = 0;
  int count = 0;
  int wait = 0;  ///< Beyond the delay that keeps them in step with the leading squad.
  int aims = 0;  ///< How many of the nearest strongpoints its engines share between them.
};

/// Squads that form one block, front rank first.
struct Wing {
  Point muster;
  std::vector<Squad> squads;
};

/// An attack in the terms that a captain thinks in. These few numbers are what a search varies.
using Scheme = std::vector<Wing>;

/// The whole army as one wing, by rule of thumb.
Wing single_wing(const Rules& rules, const std::vector<Company>& companies, Point muster);

/// Gives each troop his post, up to `room` of them.
Packed<Post> deploy(const Rules& rules, const Survey& survey, const std::vector<Company>& companies,
                    const Scheme& scheme, int room);

}  // namespace limes::siege
