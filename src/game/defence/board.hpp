#pragma once

#include "game/rules/rules.hpp"

namespace limes::game {

/// G-SIEGE-1: a town's ground as it stands, with its buildings as obstacles and its anchor as the
/// keep. The works are marked as bought, so that the designer may take them down.
siege::Board board_of(const Rules& rules, const city::State& streets, Rect anchor);

/// The other works keep their order.
siege::Board without_pits(const Rules& rules, siege::Board board);

/// What stands for a kind of work on the streets. One that is set on a wall has nothing.
std::optional<city::TypeId> building_for(const Rules& rules, Id<siege::WorkKind> kind);

}  // namespace limes::game
