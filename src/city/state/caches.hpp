#pragma once

#include <map>

#include "city/state/supply.hpp"

namespace limes::city {

/// Sums over all houses.
struct Census {
  int people = 0;
  int plebeians = 0;
  int working_age = 0;
  int school_age = 0;
  int academy_age = 0;
  int houses = 0;        ///< Only the inhabited count, here and below.
  int sentiment = 0;     ///< The sum of theirs.
  int discontented = 0;  ///< Those that might turn to crime.
};

/// What every house has, wherever it stands.
struct Commons {
  int entertainment = 0;
  int wine_sources = 0;

  friend bool operator==(Commons, Commons) = default;
};

struct Water {
  std::uint8_t fountains = 0;  ///< How many flowing ones reach here.
  bool well = false;
  bool pipes = false;
  bool full = false;  ///< A reservoir or aqueduct on this tile has water in it.

  friend bool operator==(Water, Water) = default;
};

/// Room for searches to work in, so that a short one does not pay for the whole map.
struct Scratch {
  struct Step {
    Point at;
    Heading came_by = Heading::north;
  };

  std::uint32_t stamp = 0;
  std::vector<std::uint32_t> seen;
  std::vector<Heading> came_by;
  std::vector<Point> queue;
  std::array<std::vector<Step>, 3> fronts;
};

/// Answers to searches, by start and goal.
using KnownPaths = std::map<std::uint64_t, std::optional<Path>>;

/// Pure functions of the rest of the state, kept up to date where it changes.
struct Caches {
  static constexpr std::size_t agenda_ticks = 32;

  Census census;
  Supply supply;
  Commons commons;  ///< As they were when the houses were last judged.
  int rioters = 0;

  // A daily job has nothing to do while its flag is down.
  bool may_be_crowded = true;
  bool may_be_stranded = true;

  // In build order.
  std::vector<BuildingId> houses;
  std::vector<BuildingId> workplaces;
  ById<BuildingType, std::vector<BuildingId>> by_type;

  /// The types whose patrols bring each service.
  ById<Service, std::vector<TypeId>> providers;

  Grid<BuildingId> occupant;
  Grid<Footing> footing;
  Grid<std::uint8_t> reachable;       ///< On foot, from the entry.
  Grid<std::uint16_t> network_sizes;  ///< Of each tile's road network, where doors go by it.
  Grid<std::int16_t> desirability;
  Grid<Water> water;
  Grid<std::uint16_t> waters;  ///< The number of the body of water that a boat here would be on.
  std::vector<bool> seas;      ///< Whether each such body reaches the map's edge.

  /// For each tile that a patrol can walk, the buildings that it serves from there.
  /// All other tiles share the first list, which is empty.
  Grid<std::int32_t> frontage_index;
  std::vector<std::vector<BuildingId>> frontages;

  /// For each coming tick, a bit for each walker in the list, set if he is then due.
  std::array<std::vector<std::uint64_t>, agenda_ticks> agenda;

  std::array<KnownPaths, static_cast<std::size_t>(Footing::afloat) + 1> known_paths;
  Scratch scratch;

  // What `settle_layout` has yet to take in.
  std::vector<Rect> changed;
  bool waterworks_changed = false;

  KnownPaths& paths_on(Footing least) { return known_paths[static_cast<std::size_t>(least)]; }
};

}  // namespace limes::city
