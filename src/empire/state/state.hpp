#pragma once

#include "base/pool.hpp"
#include "base/random.hpp"
#include "empire/rules/rules.hpp"
#include "empire/state/city.hpp"
#include "empire/state/deal.hpp"
#include "empire/state/player.hpp"
#include "empire/state/unit.hpp"

namespace limes::empire {

struct Fighter {
  UnitId unit;
  UnitTypeId type;
  int hit_points = 0;
  int strength = 0;  ///< Hundredths: its attack, or its modified defence without the walls.
};
LIMES_FIELDS(Fighter, unit, type, hit_points, strength)

/// An attack on walls, which waits for `settle_assault`.
struct Assault {
  PlayerId attacker;
  CityId city;
  Point from;
  std::vector<Fighter> attackers;
  std::vector<Fighter> defenders;
};
LIMES_FIELDS(Assault, attacker, city, from, attackers, defenders)

/// A shot that hit walls which are besieged on the streets. It waits for `game` to take it there.
struct WallHit {
  CityId city;
  Point from;
};
LIMES_FIELDS(WallHit, city, from)

/// A city just taken, which its captor must keep or raze before doing anything else.
struct Capture {
  CityId city;
  PlayerId loser;
};
LIMES_FIELDS(Capture, city, loser)

struct Winner {
  PlayerId player;
  Victory victory = Victory::conquest;
};
LIMES_FIELDS(Winner, player, victory)

/// A great wonder that has been built, though its city may be gone.
struct Wonder {
  ImprovementId improvement;
  CityId city;
};
LIMES_FIELDS(Wonder, improvement, city)

/// E-WIN-7. It is counted a round after it is called, so that every human can cast a ballot.
struct Vote {
  int called = 0;
  IdSet<Player> candidates;
};
LIMES_FIELDS(Vote, called, candidates)

struct Occupants {
  std::optional<CityId> city;
  std::optional<CityId> worked_by;
  std::vector<UnitId> units;  ///< In order of id, and all one player's.

  bool operator==(const Occupants&) const = default;
};

struct State {
  Seed seed = 0;
  Id<WorldSize> size;
  Id<Difficulty> difficulty;
  bool sieges = false;  ///< Whether an attack on walls becomes an Assault.
  int turn = 0;
  Random random;
  World world;
  Table<Player> players;
  Pool<City> cities;
  Pool<Unit> units;
  std::optional<Assault> assault;
  std::vector<WallHit> wall_hits;
  std::optional<Capture> capture;
  std::optional<Winner> winner;
  std::vector<Wonder> wonders;
  std::vector<Treaty> treaties;
  std::vector<Offer> offers;
  std::optional<Vote> vote;
  std::optional<int> last_vote;        ///< The turn on which it was called.
  std::optional<PlayerId> barbarians;  ///< The last of the players. They play as the round closes.
  AgeId barbarian_age = {0};           ///< The latest that two civilizations have entered.

  TileMap<Occupants> occupants;  ///< A cache.

  const City* city_at(Point at) const {
    const std::optional<CityId> id = occupants[at].city;
    return id ? &cities[*id] : nullptr;
  }

  /// Alive, and not the barbarians.
  bool is_civilization(PlayerId id) const { return players[id].alive && !players[id].barbarian; }

  int civilization_count() const {
    return static_cast<int>(std::ranges::count_if(
        players, [](const Player& player) { return player.alive && !player.barbarian; }));
  }

  /// At war, and both still alive.
  bool are_fighting(PlayerId a, PlayerId b) const {
    return players[a].at_war_with(b) && players[a].alive && players[b].alive;
  }

  /// Whose city or units stand on a tile.
  std::optional<PlayerId> holder_of(Point at) const {
    const City* city = city_at(at);
    return city != nullptr ? city->owner : occupier_of(at);
  }

  /// Whose units stand on a tile.
  std::optional<PlayerId> occupier_of(Point at) const {
    const std::vector<UnitId>& there = occupants[at].units;
    if (there.empty()) return std::nullopt;
    return units[there.front()].owner;
  }
};
LIMES_FIELDS(State, seed, size, difficulty, sieges, turn, random, world, players, cities, units,
             assault, wall_hits, capture, winner, wonders, treaties, offers, vote, last_vote,
             barbarians, barbarian_age)

/// Takes on trust the ids that `Catalog::of(rules, state)` checks.
void check_invariants(const Rules& rules, const State& state, Faults& faults);
void rebuild_caches(const Rules& rules, State& state);

}  // namespace limes::empire
