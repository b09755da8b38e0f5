#pragma once

#include "empire/view/view.hpp"

/// Routes use only what the player knows. Unexplored tiles are taken to be slow, open land.
namespace limes::empire {

/// Some units on one tile, at the pace of the slowest. With a ship among them, only ships count.
struct Party {
  Point at;
  int moves = 0;
  int full_moves = 0;
  bool wheeled = false;
  bool sails = false;
};

Party party_of(const View& view, const std::vector<UnitId>& units);

/// The steps to take, without the start.
using Route = std::vector<Point>;

/// Whether nothing that the player knows of keeps the party off a tile.
bool seems_open(const View& view, const Party& party, Point at);

/// As `seems_open`, but a ship with room is a goal for land units too.
bool seems_a_goal(const View& view, const Party& party, Point at);

/// The quickest way that keeps, where it can, out of the land of those at peace and off
/// unsafe water. It ends beside a goal that a rival holds.
std::optional<Route> find_route(const View& view, const Party& party, Point goal);

/// Whether a tile borders the unknown or, on land, has a hut.
bool is_worth_a_look(const View& view, const Party& party, Point at);

/// The way to the nearest tile that is worth a look, by safe water only.
std::optional<Route> find_frontier(const View& view, const Party& party);

/// The turn in which each step is taken; 1 is this turn.
std::vector<int> turns_along(const View& view, const Party& party, const Route& route);

}  // namespace limes::empire
