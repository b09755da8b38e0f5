#pragma once

#include "empire/borders/model.hpp"
#include "empire/ids.hpp"
#include "empire/map/shape.hpp"

/// The border calculation. It is pure, and the game, the forecast and the trace all use it.
namespace limes::empire {

inline constexpr int last_culture_level = 6;

/// E-BORDER-2.
int culture_level(std::int64_t culture, int factor);

/// The culture at which a level gives way to the next; none for the last.
std::optional<std::int64_t> next_threshold(int level, int factor);

struct Claimant {
  int id = 0;
  PlayerId owner;
  Point at;
  std::int64_t culture = 0;
  int founded = 0;
};

/// E-BORDER-5: whether `a` wins a tile from `b`.
bool outranks(const MapShape& shape, Point tile, const Claimant& a, const Claimant& b);

struct BorderCase {
  MapShape shape;
  TileMap<bool> ocean;
  std::vector<Claimant> claimants;
  int factor = 0;
  BorderModel model = BorderModel::nearest;
};

/// E-BORDER-3 and E-BORDER-4.
bool claims_directly(const BorderCase& borders, const Claimant& city, Point tile);

/// The claimant that holds each tile, or null. The pointers are into the case.
TileMap<const Claimant*> holders_of(const BorderCase& borders);

using Owners = TileMap<std::optional<PlayerId>>;

Owners owners_of(const BorderCase& borders);

}  // namespace limes::empire
