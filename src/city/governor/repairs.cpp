#include "city/governor/duties.hpp"
#include "city/governor/ways.hpp"
#include "city/layout/title.hpp"
#include "city/work/labour.hpp"

namespace limes::city {

void rebuild_ruins(Round& round) {
  State& state = round.state;
  // Each that is built strikes itself off the list.
  for (const Ruin& ruin : std::vector<Ruin>(state.governor.ruins)) {
    const BuildingType& type = round.rules.buildings[ruin.type];
    const Rect site = ruin.footprint;
    // A gate that had no room is left to `keep_walls`.
    if (type.form == Form::gate && site.width < type.width) continue;
    // After a great fire the workplaces wait for the people to come back.
    if (!round.allows(ruin.type) ||
        (type.posts > 0 && 2 * workforce(round.rules, state) < round.posts() + type.posts)) {
      continue;
    }

    const bool own = is_governors(state, site.corner(), Layer::structure);
    if (type.role == Role::tower && !round.affords(2 * type.cost, ruin.type)) continue;
    const bool built = type.role == Role::tower ? build_on_wall(round, ruin.type, site)
                                                : round.build(ruin.type, site);
    if (built) set_title(state, site, Layer::structure, own);
  }
  round.settle();
}

void clear_derelicts(Round& round) {
  const State& state = round.state;
  std::vector<BuildingId> idle;
  for (const BuildingId id : state.caches.workplaces) {
    const Building& building = state.buildings[id];
    const BuildingType& type = round.rules.buildings[building.type];
    if (building.work->access == 0 && needs_access(type) && type.role != Role::tower) {
      idle.push_back(id);
    }
  }
  if (idle.empty() || state.caches.houses.empty()) return;
  const Grid<std::uint8_t> staffed =
      roads_near(round, home_streets(round), round.rules.labour.recruiter_limit);
  for (const BuildingId id : idle) {
    const Building& building = state.buildings[id];
    if (!building.doors || staffed[building.doors->exit] == 0) round.clear(building.footprint);
  }
}

}  // namespace limes::city
