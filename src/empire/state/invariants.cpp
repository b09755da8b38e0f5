#include "empire/state/invariants.hpp"

#include "empire/borders/culture.hpp"
#include "empire/cities/improvements.hpp"
#include "empire/world/start.hpp"

namespace limes::empire {
namespace {

// Far past any real game, and far enough from the largest int that no sum overflows.
constexpr int most_turns = 100'000;
constexpr int most_stock = 1'000'000'000;
constexpr int most_citizens = 255;

/// Reads no cache, since those are rebuilt only once a state has passed.
class Inspector {
 public:
  Inspector(const Rules& rules, const State& state, Faults& faults)
      : rules_(rules), state_(state), shape_(state.world.shape), faults_(faults) {}

  void inspect() {
    if (!has_whole_map()) return;
    holders_ = TileMap<std::optional<PlayerId>>(shape_);
    taken_ = TileMap<bool>(shape_);
    faults_.within(state_.turn, 0, most_turns);
    faults_.expect(!state_.players.empty() && count_of(state_.players) <= most_players + 1,
                   state_.players, "is an impossible number");
    for (const Progress& progress : state_.world.progress) {
      on_map(progress.at);
      faults_.within(progress.work, 0, most_stock);
    }
    for (const PlayerId id : state_.players.ids()) inspect(id, state_.players[id]);
    for (const City& city : state_.cities) inspect(city);
    for (const Unit& unit : state_.units) inspect(unit);
    for (const Treaty& treaty : state_.treaties) inspect(treaty);
    if (state_.last_vote) faults_.within(*state_.last_vote, 0, state_.turn);
    if (state_.vote) faults_.within(state_.vote->called, 0, state_.turn);
    if (state_.assault) inspect(*state_.assault);
    if (state_.capture) {
      faults_.expect(state_.cities.contains(state_.capture->city), state_.capture->city,
                     "is no city");
    }
  }

 private:
  bool has_whole_map() {
    for (const int* side : {&shape_.width, &shape_.height}) {
      if (!faults_.within(*side, MapShape::shortest_side, MapShape::longest_side)) return false;
      if (!faults_.expect(*side % 2 == 0, *side, "must be even")) return false;
    }
    return covers_map(state_.world.tiles);
  }

  template <class Tiles>
  bool covers_map(const Tiles& tiles) {
    return faults_.expect(tiles.size() == shape_.tile_count(), tiles, "does not fit the map");
  }

  bool on_map(const Point& at) {
    return faults_.expect(shape_.contains(at), at, "is not a tile of the map");
  }

  bool on_land(const Point& at) {
    return on_map(at) &&
           faults_.expect(rules_.terrains[state_.world[at].terrain].is_land(), at, "is on water");
  }

  void inspect(PlayerId id, const Player& player) {
    covers_map(player.memory);
    faults_.expect(player.barbarian == (state_.barbarians == id), player.barbarian,
                   "disagrees with the game's barbarians");
    faults_.expect(
        player.revolution.has_value() == (player.government == rules_.revolution.anarchy),
        player.government, "must be anarchy exactly during a revolution");
    for (const Relation& relation : player.relations) {
      faults_.within(relation.weariness, -most_culture, most_culture);
      faults_.each_within(0, most_turns, relation.since, relation.breaches, relation.cities_taken,
                          relation.cities_lost, relation.last_success);
    }
    faults_.within(player.gold, 0, most_stock);
    faults_.within(player.research.science, 0, most_stock);
    faults_.within(player.research.turns, 0, most_turns);
    faults_.each_within(0, std::int64_t{most_stock} * most_turns, player.points, player.glimpses);
    const Totals& totals = player.totals;
    faults_.each_within(0, most_stock, totals.cities_founded, totals.cities_captured, totals.sieges,
                        totals.culture_flips);
    for (const Event& event : player.events) faults_.within(event.number, 0, most_stock);
    faults_.expect(player.rates.are_valid(), player.rates,
                   "must be in tens, and at most 100 in all");
    faults_.expect(player.stances[id] == Stance::peace, player.stances,
                   "must be peace with itself");
    for (const PlayerId other : state_.players.ids()) {
      faults_.expect(player.stances[other] == state_.players[other].stances[id],
                     player.stances[other], "is not mutual");
    }
    for (const SeenCity& city : player.remembered_cities) {
      on_map(city.at);
      faults_.within(city.culture, 0, most_culture);
      faults_.within(city.culture_rate, 0, most_culture);
    }

    int cities = 0;
    int palaces = 0;
    for (const City& city : state_.cities) {
      if (city.owner != id) continue;
      ++cities;
      if (has_a(rules_, city, &Improvement::palace)) ++palaces;
    }
    faults_.expect(palaces == std::min(1, cities), player,
                   "must have one capital exactly when it has a city");
  }

  void inspect(const City& city) {
    faults_.expect(state_.players[city.owner].alive, city.owner, "is defeated");
    faults_.expect(!city.citizens.empty() && city.size() <= most_citizens, city.citizens,
                   "is an impossible number");
    faults_.within(city.greatest_size, city.size(), most_citizens);
    faults_.within(city.owned_since, 0, state_.turn);
    faults_.expect(!state_.players[city.owner].barbarian, city.owner, "cannot hold a city");
    faults_.within(city.anger, 0, most_stock);
    if (city.rally) on_map(*city.rally);
    faults_.within(city.food, 0, most_stock);
    faults_.within(city.shields, 0, most_stock);
    check_boon(city.boon, faults_);
    for (const CultureTotal& share : city.cultures) faults_.within(share.total, 0, most_culture);
    for (const Built& building : city.improvements) {
      faults_.within(building.year, -most_stock, most_stock);
      faults_.expect(
          std::ranges::count(city.improvements, building.improvement, &Built::improvement) == 1,
          building, "is built twice");
    }
    if (!on_land(city.at)) return;
    faults_.expect(state_.world[city.at].road, city.at, "has no road");
    holders_[city.at] = city.owner;
    claim(city, city.at);
    for (const Citizen& citizen : city.citizens) {
      faults_.expect(!citizen.resisting || !citizen.tile, citizen, "both resists and works");
      if (citizen.tile && on_map(*citizen.tile)) claim(city, *citizen.tile);
    }
  }

  /// A city's centre, or a tile that it works.
  void claim(const City& city, const Point& at) {
    faults_.expect(shape_.distance(city.at, at) <= work_radius, at, "is out of its city's reach");
    faults_.expect(state_.world[at].owner == city.owner, at, "is outside its owner's borders");
    faults_.expect(!std::exchange(taken_[at], true), at, "is used twice");
  }

  void inspect(const Unit& unit) {
    faults_.expect(state_.players[unit.owner].alive, unit.owner, "is defeated");
    faults_.within(unit.hit_points, 1, rules_.ranks[unit.rank].hit_points);
    const UnitType& type = rules_.units[unit.type];
    // Wonders and traits speed ships, and reckoning those needs a cache.
    faults_.within(unit.moves, 0,
                   type.sails ? most_turns : type.moves * rules_.land.road_steps_per_move);
    faults_.expect(unit.job || unit.activity != Activity::working, unit.activity, "has no job");
    for (const Point& step : unit.route) on_map(step);
    if (unit.road_end) on_map(*unit.road_end);
    if (!on_map(unit.at)) return;
    if (unit.carrier) {
      const Unit* ship = state_.units.find(*unit.carrier);
      faults_.expect(!type.sails && ship != nullptr && ship->at == unit.at &&
                         rules_.units[ship->type].capacity > 0,
                     unit.carrier, "is no ship on its tile");
    } else if (!type.sails) {
      on_land(unit.at);
    }
    const std::optional<PlayerId> holder = std::exchange(holders_[unit.at], unit.owner);
    faults_.expect(!holder || holder == unit.owner, unit.at, "is held by another player");
  }

  void inspect(const Treaty& treaty) {
    faults_.expect(treaty.giver != treaty.taker &&
                       state_.players[treaty.giver].stances[treaty.taker] == Stance::peace,
                   treaty, "needs two players at peace");
    if (const auto* payment = std::get_if<PaymentTerm>(&treaty.term)) {
      faults_.within(payment->gold, 1, most_culture);
    }
  }

  void inspect(const Assault& assault) {
    const City* city = state_.cities.find(assault.city);
    if (!faults_.expect(city != nullptr, assault.city, "is no city") || !on_map(assault.from)) {
      return;
    }
    faults_.expect(!assault.attackers.empty(), assault.attackers, "is empty");
    IdSet<Unit> named;
    const auto muster = [&](const std::vector<Fighter>& fighters, Point at) {
      for (const Fighter& fighter : fighters) {
        const Unit* unit = state_.units.find(fighter.unit);
        const bool present =
            unit != nullptr && unit->at == at && unit->hit_points == fighter.hit_points;
        faults_.expect(present && named.add(fighter.unit), fighter, "is not there");
        faults_.within(fighter.strength, 1, most_culture);
      }
    };
    muster(assault.attackers, assault.from);
    muster(assault.defenders, city->at);
  }

  const Rules& rules_;
  const State& state_;
  const MapShape& shape_;
  Faults& faults_;
  TileMap<std::optional<PlayerId>> holders_;
  TileMap<bool> taken_;
};

}  // namespace

void check_boon(const Boon& boon, Faults& faults) {
  faults.each_within(0, most_culture, boon.gold, boon.culture, boon.wonder_shields,
                     boon.soldier_shields);
  faults.each_within(0, 1000, boon.science_percent, boon.corruption_relief);
  faults.within(boon.calm, -most_citizens, most_citizens);
}

void check_invariants(const Rules& rules, const State& state, Faults& faults) {
  Inspector(rules, state, faults).inspect();
}

}  // namespace limes::empire
