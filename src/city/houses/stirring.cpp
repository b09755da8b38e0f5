#include "city/houses/stirring.hpp"

namespace limes::city {

void stir_houses(State& state, Rect area) {
  for (const Point at : area.clipped_to(state.bounds())) {
    Building* building = state.buildings.find(state.caches.occupant[at]);
    if (building && building->house) building->house->stir();
  }
}

void stir_all_houses(State& state) {
  for (const BuildingId id : state.caches.houses) state.buildings[id].house->stir();
}

}  // namespace limes::city
