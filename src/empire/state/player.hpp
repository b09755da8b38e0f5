#pragma once

#include "base/message.hpp"
#include "base/table.hpp"
#include "empire/state/world.hpp"

namespace limes::empire {

LIMES_ENUM(Stance, unmet, peace, war)

/// Percentages of commerce. Tax takes the rest.
struct Rates {
  static constexpr int step = 10;

  int science = 0;
  int luxury = 0;

  int tax() const { return 100 - science - luxury; }

  /// E-ECON-1.
  bool are_valid() const {
    const auto is_tens = [](int rate) { return rate >= 0 && rate <= 100 && rate % step == 0; };
    return is_tens(science) && is_tens(luxury) && tax() >= 0;
  }

  friend bool operator==(Rates, Rates) = default;
};
LIMES_FIELDS(Rates, science, luxury)

struct Research {
  std::optional<TechId> tech;
  int science = 0;
  int turns = 0;  ///< Those with any science.
};
LIMES_FIELDS(Research, tech, science, turns)

/// What can change on a tile, as a player last saw it.
struct Memory {
  bool explored = false;
  bool road = false;
  LandUse use = LandUse::wild;
  std::optional<PlayerId> owner;
  bool hut = false;
  bool camp = false;
  bool fortress = false;
  std::optional<TerrainId> terrain;  ///< Only where it has changed out of sight.
};
LIMES_FIELDS(Memory, explored, road, use, owner, hut, camp, fortress, terrain)

/// What anyone can tell of a city from outside.
struct SeenCity {
  CityId id;
  std::string name;
  PlayerId owner;
  Point at;
  int founded = 0;
  int size = 1;
  bool capital = false;
  bool walls = false;
  int culture = 0;
  int culture_rate = 0;
};
LIMES_FIELDS(SeenCity, id, name, owner, at, founded, size, capital, walls, culture, culture_rate)

LIMES_ENUM(Tone, plain, good, bad)

struct Event {
  int number = 0;  ///< Rises by one with each of a player's events.
  int turn = 0;
  Tone tone = Tone::plain;
  Message message;
  std::optional<Point> at;
};
LIMES_FIELDS(Event, number, turn, tone, message, at)

/// One round of a player's history.
struct Record {
  int score = 0;
  int culture = 0;
  int land = 0;
  int population = 0;
};
LIMES_FIELDS(Record, score, culture, land, population)

struct Totals {
  int cities_founded = 0;
  int cities_captured = 0;
  int sieges = 0;         ///< As the attacker.
  int culture_flips = 0;  ///< Cities gained.
};
LIMES_FIELDS(Totals, cities_founded, cities_captured, sieges, culture_flips)

/// One player's account of another.
struct Relation {
  int since = 0;      ///< The turn on which the present stance began.
  int weariness = 0;  ///< E-MOOD-4.
  int breaches = 0;   ///< Those of the other's that this player knows of.

  // In the present war, or the last.
  int cities_taken = 0;
  int cities_lost = 0;
  int last_success = 0;  ///< The turn when it began, or when this player last took a city.
};
LIMES_FIELDS(Relation, since, weariness, breaches, cities_taken, cities_lost, last_success)

struct Revolution {
  GovernmentId government;
  int turns = 0;  ///< Of anarchy left.
};
LIMES_FIELDS(Revolution, government, turns)

LIMES_ENUM(Deed, move, attack, bombard)

/// Something that a unit was seen to do.
struct Sighting {
  Deed deed = Deed::move;
  UnitId unit;
  UnitTypeId type;
  PlayerId owner;
  Point from;  ///< The same as `to` where only one of them was in sight.
  Point to;
  std::optional<UnitTypeId> foe;
  std::optional<PlayerId> foe_owner;
  bool won = false;
};
LIMES_FIELDS(Sighting, deed, unit, type, owner, from, to, foe, foe_owner, won)

struct Player {
  CivilizationId civilization;
  bool human = false;
  bool alive = true;
  bool has_played = false;
  bool sits_out_first_turn = false;
  bool awaits_bonus_units = false;
  GovernmentId government;
  int gold = 0;
  Rates rates;
  IdSet<Tech> techs;
  Research research;
  ById<Player, Stance> stances;
  Packed<Memory> memory;                    ///< Of each tile. It is written as sight is lost.
  std::vector<SeenCity> remembered_cities;  ///< Those now out of sight.
  std::vector<Event> events;                ///< The latest, and for humans only.
  Packed<Record> history;
  std::int64_t points = 0;  ///< E-WIN-9: the sum whose mean is the score.
  Totals totals;
  bool barbarian = false;
  IdSet<Trait> traits;
  std::optional<Id<Difficulty>> level;  ///< An AI's own handicap, in place of the game's.
  bool culture_goals = true;            ///< Whether the AI pursues E-CULT-8 for this seat.
  ById<Player, Relation> relations;
  std::optional<Revolution> revolution;
  std::optional<TechId> goal;
  std::vector<ResourceId> sources;  ///< One for each on the capital's network.
  IdSet<Player> trade_links;        ///< Those whose capitals are on that network.
  ById<Part, int> parts;
  bool launched = false;
  std::optional<PlayerId> ballot;
  std::vector<Sighting> sightings;  ///< Since its last turn, and for humans only.
  std::int64_t glimpses = 0;        ///< How often a tile has come into its sight.

  // Caches.
  TileMap<int> watchers;  ///< How many of its units and tiles see each tile.
  IdSet<City> cities;

  int score() const { return history.empty() ? 0 : history.back().score; }
  bool at_war_with(PlayerId other) const { return stances[other] == Stance::war; }
  bool knows(std::optional<TechId> tech) const { return !tech || techs.contains(*tech); }
};
LIMES_FIELDS(Player, civilization, human, alive, has_played, sits_out_first_turn,
             awaits_bonus_units, government, gold, rates, techs, research, stances, memory,
             remembered_cities, events, history, points, totals, barbarian, traits, level,
             culture_goals, relations, revolution, goal, sources, trade_links, parts, launched,
             ballot, sightings, glimpses)

}  // namespace limes::empire
