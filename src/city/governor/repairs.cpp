#include "city/governor/duties.hpp"
#include "city/layout/title.hpp"

namespace limes::city {

void rebuild_ruins(Round& round) {
  State& state = round.state;
  // Each that is built strikes itself off the list.
  for (const Ruin& ruin : std::vector<Ruin>(state.governor.ruins)) {
    const BuildingType& type = round.rules.buildings[ruin.type];
    const Rect site = ruin.footprint;
    // A gate that had no room is left to `keep_walls`.
    if (type.form == Form::gate && site.width < type.width) continue;
    bool burning = false;
    for (const Point at : site) burning = burning || state.lots[at].cover == Cover::fire;
    if (burning || !round.allows(ruin.type)) continue;

    const bool own = is_governors(state, site.corner(), Layer::structure);
    if (type.role == Role::tower && !round.affords(2 * type.cost, ruin.type)) continue;
    const bool built = type.role == Role::tower ? build_on_wall(round, ruin.type, site)
                                                : round.build(ruin.type, site);
    if (built) set_title(state, site, Layer::structure, own);
  }
  round.settle();
}

}  // namespace limes::city
