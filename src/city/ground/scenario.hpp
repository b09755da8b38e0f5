#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// All that a town starts from.
struct Scenario {
  std::string name;
  std::string briefing;
  Land land;
  Climate climate = Climate::central;
  int start_year = 0;
  int funds = 0;  ///< Like the rescue, before the difficulty scales it.
  int rescue = 0;
  std::optional<Id<Difficulty>> difficulty;  ///< By default, the rules' own.
  Seed seed = 1;
  int margin = 0;
  std::optional<Point> keep;  ///< Its north tile.
  std::vector<Point> roads;   ///< Those on water are bridges.
  IdSet<BuildingType> withheld;
  Goals goals;
  Script script;
  Region region;
};
LIMES_FIELDS(Scenario, name, briefing, land, climate, start_year, funds, rescue, difficulty, seed,
             margin, keep, roads, withheld, goals, script, region)

Result<State> start(const Rules& rules, const Scenario& scenario);

}  // namespace limes::city
