#pragma once

#include "city/state/state.hpp"

/// G-GOV-2: a piece of town as a short text, which can be kept, shared and stamped.
namespace limes::city {

inline constexpr int longest_blueprint_side = 64;
inline constexpr char untouched_letter = '.';

struct Piece {
  TypeId type;
  Rect footprint;

  friend bool operator==(const Piece&, const Piece&) = default;
};
LIMES_FIELDS(Piece, type, footprint)

struct Blueprint {
  int width = 0;
  int height = 0;
  std::vector<Piece> pieces;  ///< In the order of building: roads, then as the legend lists them.

  friend bool operator==(const Blueprint&, const Blueprint&) = default;
};

/// Reads a legend and a picture. docs/blueprints.md gives the form.
Checked<Blueprint> read_blueprint(const Rules& rules, std::string_view text);

/// The text for all that a player could build again of what lies wholly within a block.
Checked<std::string> copy_blueprint(const Rules& rules, const State& state, Point from, Point to);

/// What a player would build to make a tile as it is, from the ground up.
std::vector<TypeId> layers_at(const Rules& rules, const State& state, Point at);

/// That each of the rules' blueprints can be read.
void check_blueprints(const Rules& rules, Faults& faults);

/// By quarter turns clockwise, from +x toward +y. Its corner stays at the origin.
Blueprint turned(Blueprint blueprint, int turns);

}  // namespace limes::city
