#pragma once

#include "empire/commands/commands.hpp"
#include "siege/state/battle.hpp"

namespace limes::game {

/// Where an army's troops start. Its companies are its units, in the order of the attack's list.
struct AssaultPlan {
  std::vector<siege::Post> posts;
  std::optional<int> retreat;
};
LIMES_FIELDS(AssaultPlan, posts, retreat)

/// G-SIEGE-3: an attack on a walled city. With no plan it is the same as the attack alone.
struct AssaultOrder {
  empire::Attack attack;
  std::optional<AssaultPlan> plan;
};
LIMES_FIELDS(AssaultOrder, attack, plan)

}  // namespace limes::game
