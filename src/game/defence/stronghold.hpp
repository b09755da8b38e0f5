#pragma once

#include "game/game.hpp"

/// A town as attackers find it, and what they leave of it.
namespace limes::game {

/// What the player may do to a town's defences: build what its charter allows, and hire nobody.
siege::Means means_of_defence(const Rules& rules, const city::State& streets);

/// A battle with no attackers yet, in which only the men with a station are posted. The defenders
/// are `units`, then one company for each fort and tower. The town must have an anchor.
siege::Battle stronghold_of(const Rules& rules, const city::State& streets,
                            const StandingOrders& orders, std::vector<siege::Company> units = {});

/// The same for a town of the game as it is now, with any units of the empire that stand in it.
Checked<siege::Battle> stronghold_of(const Game& game, std::optional<empire::CityId> town);

/// The standing orders that would set up a battle's defence again.
StandingOrders orders_for(const Rules& rules, const siege::Battle& battle);

/// What a siege that has ended did to its town. The oil that was spilt is struck from the orders.
city::AttackResult toll_of(const Rules& rules, const city::State& streets, StandingOrders& orders,
                           const siege::State& siege);

/// Keeps only the latest few.
void keep_for_replay(Game& game, SiegeRecord record);

}  // namespace limes::game
