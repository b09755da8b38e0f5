#include "empire/ai/goals.hpp"

namespace limes::empire::ai {

void explore(const Council& council) {
  for (const UnitId scout : council.idle_units(Role::scout)) {
    if (!council.order(Explore{scout})) council.order(Disband{scout});
  }
}

}  // namespace limes::empire::ai
