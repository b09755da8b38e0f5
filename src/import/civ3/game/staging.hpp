#pragma once

#include "import/civ3/civ3.hpp"
#include "import/common/report.hpp"

namespace limes::import::civ3 {

/// A game in the making. A file's players keep their places, and the barbarians follow them.
struct Staging {
  const empire::Rules& rules;
  const Setting& setting;
  Lookup find;
  empire::State state;
  Report report;

  /// None for what belongs to nobody who is in the game.
  std::optional<empire::PlayerId> living(std::optional<int> owner) const {
    if (owner == barbarian_owner) return state.barbarians;
    if (!owner || !state.players[empire::PlayerId{*owner}].alive) return std::nullopt;
    return empire::PlayerId{*owner};
  }

  /// A tile of the map, with no other player's city or units.
  bool is_open_to(empire::PlayerId player, Point at) const {
    return state.world.shape.contains(at) && state.holder_of(at).value_or(player) == player;
  }
};

/// Null past the file's own edges, where the map has been made up to a shape that we can play.
const Plot* plot_at(const Chart& chart, Point at);

Result<> lay_map(Staging& staging, const Chart& chart);

struct Seating {
  std::vector<empire::CivilizationId> civilizations;  ///< For each player.
  empire::PlayerId human;
  std::vector<empire::CivilizationId> choices;
};

Result<Seating> draw_seats(Staging& staging, const std::optional<std::string>& wanted);

/// What each player knows and has, and how they stand with each other.
void endow_players(Staging& staging);

/// Gives the file's cities that are in the game, in the order of their ids.
std::vector<const Settlement*> found_cities(Staging& staging);

/// Once the cities have their resources.
void give_orders(Staging& staging, const std::vector<const Settlement*>& sources);

void muster_units(Staging& staging);

/// A scenario's starting units. Fails if someone has nowhere to begin.
Result<> give_starts(Staging& staging, std::vector<Point> free_starts);

}  // namespace limes::import::civ3
