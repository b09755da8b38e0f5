#pragma once

#include "empire/cities/figures.hpp"
#include "empire/state/state.hpp"

namespace limes::empire {

LIMES_ENUM(Sight, unexplored, remembered, visible)

/// A column for each property. Tile (x, y) is at y · width / 2 + ⌊x / 2⌋.
struct KnownMap {
  std::vector<Sight> sight;
  std::vector<std::optional<TerrainId>> terrain;  ///< None while unexplored.
  std::vector<std::uint8_t> rivers;               ///< Edges: NE 1, SE 2, SW 4, NW 8.
  std::vector<std::uint8_t> rich;                 ///< 0 or 1.
  std::vector<std::uint8_t> road;                 ///< 0 or 1.
  std::vector<LandUse> use;
  std::vector<std::optional<ResourceId>> resource;
  std::vector<std::optional<PlayerId>> owner;
  std::vector<std::uint8_t> hut;  ///< 0 or 1, as are the next two.
  std::vector<std::uint8_t> camp;
  std::vector<std::uint8_t> fortress;
};
LIMES_FIELDS(KnownMap, sight, terrain, rivers, rich, road, use, resource, owner, hut, camp,
             fortress)

/// What only its owner knows of a city.
struct CityAffairs {
  std::optional<Item> building;  ///< None when it needs orders.
  std::optional<int> turns_to_build;
  std::optional<int> turns_to_grow;
  bool starving = false;
  Temper temper = Temper::calm;  ///< As it will be when the round closes.
  Output output;                 ///< The forecast.
  Mood mood;
  int queued = 0;
  std::optional<Point> rally;
  std::vector<FlipRisk> flip_risks;
};
LIMES_FIELDS(CityAffairs, building, turns_to_build, turns_to_grow, starving, temper, output, mood,
             queued, rally, flip_risks)

struct CityMarker {
  CityId id;
  std::string name;
  PlayerId owner;
  Point at;
  int size = 1;
  Id<Tier> tier;
  bool capital = false;
  bool walls = false;
  int culture = 0;
  int culture_rate = 0;
  std::optional<CityAffairs> own;
};
LIMES_FIELDS(CityMarker, id, name, owner, at, size, tier, capital, walls, culture, culture_rate,
             own)

/// What only its owner knows of a unit.
struct UnitAffairs {
  int moves = 0;       ///< In road steps: `rules.land.road_steps_per_move` make one move.
  int full_moves = 0;  ///< What a turn gives it, with any wonder or trait.
  Activity activity = Activity::idle;
  std::optional<Point> goal;
  std::optional<Job> job;
  std::optional<int> turns_of_work;
  bool needs_orders = false;
  Duty duty = Duty::none;
  std::optional<UnitId> carrier;
};
LIMES_FIELDS(UnitAffairs, moves, full_moves, activity, goal, job, turns_of_work, needs_orders, duty,
             carrier)

struct UnitMarker {
  UnitId id;
  UnitTypeId type;
  PlayerId owner;
  Point at;
  RankId rank;
  int hit_points = 0;
  int most_hit_points = 0;
  bool fortified = false;
  bool on_top = false;  ///< The one of its stack to draw: the best defender.
  std::optional<UnitAffairs> own;
};
LIMES_FIELDS(UnitMarker, id, type, owner, at, rank, hit_points, most_hit_points, fortified, on_top,
             own)

struct PlayerCard {
  CivilizationId civilization;
  bool human = false;
  bool alive = true;
  Stance stance = Stance::unmet;  ///< `peace` for the viewer.
  std::optional<int> score;       ///< None until met, or the game ends.
  std::optional<int> culture;
  bool trespassing = false;  ///< So that Expel applies.
  bool barbarian = false;
  std::optional<int> attitude;  ///< An AI's, toward the viewer.
  std::vector<Message> attitude_parts;
  std::optional<GovernmentId> government;
  std::vector<PlayerId> enemies;  ///< Those that the viewer has met.
  bool would_breach = false;      ///< Declaring war on it would break a treaty.
};
LIMES_FIELDS(PlayerCard, civilization, human, alive, stance, score, culture, trespassing, barbarian,
             attitude, attitude_parts, government, enemies, would_breach)

struct TechChoice {
  TechId tech;
  int cost = 0;
  std::optional<int> turns;  ///< None without science.
};
LIMES_FIELDS(TechChoice, tech, cost, turns)

struct Realm {
  GovernmentId government;
  int gold = 0;
  Rates rates;
  Budget budget;  ///< The forecast for this round.
  AgeId age;
  std::vector<TechId> techs;
  std::optional<TechChoice> research;
  int science = 0;  ///< Gathered toward it.
  std::vector<TechChoice> choices;
  std::optional<TechId> goal;
  std::optional<Revolution> revolution;
  std::vector<GovernmentId> governments;  ///< Those that it could revolt to.
};
LIMES_FIELDS(Realm, government, gold, rates, budget, age, techs, research, science, choices, goal,
             revolution, governments)

/// The world as one player knows it.
struct Snapshot {
  PlayerId player;
  bool my_turn = false;
  int turn = 0;
  int year = 0;  ///< Negative for BC.
  int turn_limit = 0;
  MapShape shape;
  KnownMap map;
  std::vector<PlayerCard> players;  ///< By id.
  std::vector<CityMarker> cities;
  std::vector<UnitMarker> units;
  Realm realm;
  std::vector<Event> events;       ///< Oldest first.
  std::optional<CityId> captured;  ///< Awaits DecideCapture.
  std::optional<Winner> winner;
  std::vector<Treaty> treaties;  ///< The player's own.
  std::vector<Offer> offers;     ///< Await AnswerOffer.
  std::optional<Vote> vote;
  std::optional<PlayerId> ballot;
  std::vector<Sighting> sightings;  ///< Since the player's last turn ended, in order.
};
LIMES_FIELDS(Snapshot, player, my_turn, turn, year, turn_limit, shape, map, players, cities, units,
             realm, events, captured, winner, treaties, offers, vote, ballot, sightings)

Snapshot snapshot_of(const Rules& rules, const State& state, PlayerId player);

}  // namespace limes::empire
