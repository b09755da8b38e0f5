#pragma once

#include "city/ground/landscape.hpp"
#include "city/ground/lessons.hpp"
#include "city/ground/sketch.hpp"

/// A file of rules/scenarios/city. docs/missions.md gives the form.
namespace limes::city {

/// A run of invasions that the player of a sandbox may choose, each larger than the last.
struct Raids {
  std::string key;
  int count = 0;
  int first_month = 0;
  int months_between = 0;
  int size = 0;
  int growth = 0;
};
LIMES_FIELDS(Raids, key, count, first_month, months_between, size, growth)

struct Mission {
  int order = 0;  ///< Its place in the list.
  bool veteran = false;
  std::optional<IdSet<BuildingType>> allowed;  ///< By default, all that `town` does not withhold.
  std::optional<Sketch> map;                   ///< With none it is a sandbox, on generated ground.
  Table<Raids> raids;                          ///< For a sandbox.
  Scenario town;                               ///< All but its land and roads.
  std::vector<Lesson> lessons;
};
LIMES_FIELDS(Mission, order, veteran, allowed, map, raids, town, lessons)

Result<Mission> read_mission(const Rules& rules, const SourceFile& file);

/// For a mission with a map.
Scenario scenario_of(const Rules& rules, const Mission& mission);

/// For a sandbox.
Scenario scenario_on(const Rules& rules, const Mission& mission, const Landscape& landscape,
                     const Raids& raids);

}  // namespace limes::city
