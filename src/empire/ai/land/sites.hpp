#pragma once

#include "empire/ai/council.hpp"

namespace limes::empire::ai {

struct Site {
  Point at;
  int worth = 0;
};

/// Places worth a city that can be reached from ours, and that no settler is walking to.
std::vector<Site> good_sites(Council& council);

}  // namespace limes::empire::ai
