#pragma once

#include <variant>

#include "base/grid.hpp"
#include "base/pool.hpp"
#include "base/random.hpp"
#include "base/table.hpp"

/// A small world with one of each kind of described type.
namespace limes::sample {

LIMES_ENUM(Soil, sand, clay, loam)

struct Crop {
  std::string key;
  int yield = 0;
  Soil soil = Soil::sand;
  std::optional<Id<Crop>> follows;
};
LIMES_FIELDS(Crop, key, yield, soil, follows)

struct Almanac {
  Id<Crop> staple;
  Table<Crop> crops;
  std::array<int, 2> seasons{};
  bool irrigated = false;
};
LIMES_FIELDS(Almanac, staple, crops, seasons, irrigated)

struct Plot {
  Soil soil = Soil::sand;
  std::int8_t height = 0;
  std::optional<Id<Crop>> crop;
};
LIMES_FIELDS(Plot, soil, height, crop)

struct Hand {
  Id<Hand> id;
  std::string name;
};
LIMES_FIELDS(Hand, id, name)

struct SowSeed {
  Point at;
};
LIMES_FIELDS(SowSeed, at)

struct Rest {};
BOOST_DESCRIBE_STRUCT(Rest, (), ())

using Chore = std::variant<SowSeed, Rest>;

struct Farm {
  Grid<Plot> plots;
  Pool<Hand> hands;
  std::vector<Chore> chores;
  Random random;
};
LIMES_FIELDS(Farm, plots, hands, chores, random)

}  // namespace limes::sample
