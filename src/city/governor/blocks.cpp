#include "city/governor/blocks.hpp"

#include "city/governor/terrain.hpp"
#include "city/governor/ways.hpp"
#include "city/layout/layout.hpp"

namespace limes::city {
namespace {

/// A block joins the town by at least so many tiles of street.
constexpr int least_frontage = 4;

/// How far beyond the town a block may reach.
constexpr int outskirts = 18;

/// How far the site of a centre is looked round for room.
constexpr int elbow_room = 9;

// In the units of `Lie`.
constexpr int cost_of_distance = 8;
constexpr int worth_of_pipes = 35;
constexpr int worth_of_slot = 8;
constexpr int worth_of_plot = 2;
constexpr int most_liking = 24;
constexpr int worth_of_grain = 14;

// In tiles from the town's heart.
constexpr int lean_of_houses = 4;
constexpr int distance_of_industry = 14;
constexpr int pull_of_food = 8;

// Of the town's seed. Each block that is added draws from the stream of its own number.
constexpr int taste_stream = -1;
constexpr int centre_stream = -2;

/// What sets one town's plan apart from another's. It follows from the town's seed alone.
struct Taste {
  Taste(const Rules& rules, Seed seed) {
    Random random(derive_seed(seed, taste_stream));
    for (std::size_t each = 0; each < rules.blueprints.size(); ++each) {
      liking.push_back(random.below(most_liking));
    }
    grain = random.below(2);
    stretch = random.between(80, 125);
    lean = compass[random.below(8)] * lean_of_houses;
    downwind = compass[random.below(8)] * distance_of_industry;
  }

  /// In tenths of a tile, and more one way than the other.
  int distance(Point a, Point b) const {
    const int across = magnitude(a.x - b.x) * stretch / 10;
    const int down = magnitude(a.y - b.y) * 1000 / stretch;
    return std::max(across, down) + std::min(across, down) / 2;
  }

  ById<StockBlueprint, int> liking;
  int grain = 0;  ///< The turn that its blocks mostly have.
  int stretch = 100;
  Point lean;
  Point downwind;
};

struct Candidate {
  Quarter quarter;
  int merit = 0;
};

using Suits = std::function<bool(const Slot&)>;

std::vector<Piece> suitable_pieces(Round& round, const Quarter& quarter, const Suits& suits) {
  std::vector<Piece> pieces = pieces_of(round.plat().drawing(quarter.blueprint), quarter);
  std::erase_if(pieces, [&](const Piece& piece) {
    return !suits({piece.type, piece.footprint, round.rules.blueprints[quarter.blueprint].use});
  });
  return pieces;
}

std::vector<Id<StockBlueprint>> blocks_for(Round& round, const std::vector<BlueprintUse>& uses,
                                           const Suits& suits) {
  std::vector<Id<StockBlueprint>> found;
  for (const Id<StockBlueprint> id : round.rules.blueprints.ids()) {
    const StockBlueprint& stock = round.rules.blueprints[id];
    if (!stock.planned || std::ranges::find(uses, stock.use) == uses.end()) continue;
    if (!suitable_pieces(round, {id}, suits).empty()) found.push_back(id);
  }
  return found;
}

/// A town's first houses must be within a walk of its fields.
Point toward_food(const Round& round, Point from) {
  const Grid<int> to_food = distances_to_food(round);
  const auto remoteness = [&](Point at) { return 2 * to_food[at] + steps_between(at, from); };
  Point best = from;
  for (const Point at : Rect::cell(from).grown_by(pull_of_food).clipped_to(round.state.bounds())) {
    if (remoteness(at) < remoteness(best)) best = at;
  }
  return best;
}

Point attraction_for(Round& round, const Taste& taste, BlueprintUse use) {
  const Point heart = heart_of(round);
  if (use == BlueprintUse::industry) return heart + taste.downwind;
  if (use != BlueprintUse::housing) return heart;
  return round.state.caches.houses.empty() ? toward_food(round, heart) : heart + taste.lean;
}

/// The town grows over the governor's own fields and lanes, but not over its water.
void make_way(Round& round, Rect block) {
  const State& state = round.state;
  round.give_up_fields(block);
  for (const Point at : block) {
    const Building* building = state.building_at(at);
    const Lot lot = state.lots[at];
    const bool on_street = !block.grown_by(-1).contains(at);
    if (building) {
      if (round.rules.buildings[building->type].waterwork != Waterwork::none) continue;
    } else if (lot == Lot{} || lot.cover == Cover::aqueduct ||
               (on_street && lot.way != Way::none)) {
      continue;
    }
    round.clear(Rect::cell(at));
    if (!on_street && state.lots[at].way != Way::none) round.clear(Rect::cell(at));  // A gate's.
  }
}

/// Only those that join a road, so that no house is left on an island of street.
void lay_streets(Round& round, const Quarter& quarter, bool from_nothing) {
  std::vector<Point> left;
  for (const Piece& piece : pieces_of(round.plat().drawing(quarter.blueprint), quarter)) {
    if (round.rules.buildings[piece.type].form == Form::road) {
      left.push_back(piece.footprint.corner());
    }
  }
  const auto is_road = [&](Point at) {
    return round.state.bounds().contains(at) && round.state.lots[at].way != Way::none;
  };
  const auto lay = [&](Point at) {
    const bool joins = std::ranges::any_of(four_steps, [&](Point to) { return is_road(at + to); });
    return is_road(at) || ((joins || from_nothing) && pave(round, {at}));
  };
  while (std::erase_if(left, lay) > 0) {
  }
  round.settle();
}

/// Its streets and plots, and for a walled town the wall that must go round it.
int cost_of_block(Round& round, const Quarter& quarter) {
  const Rules& rules = round.rules;
  int cost = 0;
  for (const Piece& piece : round.plat().drawing(quarter.blueprint).pieces) {
    const BuildingType& type = rules.buildings[piece.type];
    if (type.form == Form::road || type.form == Form::plot) cost += type.cost;
  }
  if (!round.state.circuit) return cost;
  const Rect area = round.plat().area_of(quarter);
  return cost + 2 * (area.width + area.height) * rules.buildings[rules.type_of(Form::wall)].cost;
}

/// Near food and water, with room round it, and best of all on a road.
std::optional<Point> site_for_centre(Round& round, const Quarter& quarter) {
  const State& state = round.state;
  const Rect shape = round.plat().area_of(quarter);
  if (state.keep) {
    const Rect square = moved(shape, state.keep->centre() - shape.centre());
    if (state.buildable().contains(square)) return square.corner();
  }

  const Lie lie(round, state.buildable());
  const Grid<int> to_food = distances_to_food(round);
  const Grid<int> to_water = distances_to_water(state);
  const Sums room(state.buildable(), [&](Point at) {
    return can_bear_buildings(state.land.tiles[at].terrain) && !state.land.tiles[at].meadow ? 1 : 0;
  });
  std::optional<Point> best;
  int most = 0;
  for (const Point at : state.buildable()) {
    const Rect block{at.x, at.y, shape.width, shape.height};
    const Point middle = block.centre();
    if (!state.buildable().contains(block) || state.caches.reachable[middle] == 0) continue;
    const std::optional<int> lies = lie.merit_of(block);
    if (!lies) continue;
    const int merit = *lies + room.over(block.grown_by(elbow_room)) / 2 -
                      cost_of_distance * (2 * to_food[middle] + to_water[middle] / 2);
    if (best && merit <= most) continue;
    best = at;
    most = merit;
  }
  return best;
}

Rect town_and_outskirts(Round& round) {
  const State& state = round.state;
  Rect town = Rect::cell(heart_of(round));
  for (const Rect block : round.plat().blocks()) town = covering(town, block);
  for (const BuildingId id : state.caches.houses) {
    town = covering(town, state.buildings[id].footprint);
  }
  // A wall must have room to pass.
  const Rect ground = state.buildable().grown_by(state.keep ? -1 : 0);
  return town.grown_by(outskirts).clipped_to(ground);
}

/// Keeps the best place for any of the blocks that it is shown.
class BlockSearch {
 public:
  BlockSearch(Round& round, const Taste& taste, Point attraction)
      : round_(round),
        taste_(taste),
        attraction_(attraction),
        area_(town_and_outskirts(round)),
        lie_(round, area_) {}

  /// A place counts only if its ground bears one of the slots.
  void try_everywhere(const Quarter& shape, const std::vector<Piece>& slots, int liked) {
    const Rect size = round_.plat().area_of(shape);
    const Rect corners{area_.x, area_.y, area_.width - size.width + 1,
                       area_.height - size.height + 1};
    for (const Point at : corners) {
      const std::optional<int> merit = merit_of({at.x, at.y, size.width, size.height});
      if (!merit || (best_ && *merit + liked <= best_->merit)) continue;
      const auto is_sound = [&](const Piece& slot) {
        return lie_.bears(moved(slot.footprint, at));
      };
      if (std::ranges::any_of(slots, is_sound)) {
        best_ = {{shape.blueprint, at, shape.turns}, *merit + liked};
      }
    }
  }

  const std::optional<Candidate>& best() const { return best_; }

 private:
  std::optional<int> merit_of(Rect block) const {
    if (lie_.shared_street(block) < least_frontage) return std::nullopt;
    const std::optional<int> lies = lie_.merit_of(block);
    if (!lies) return std::nullopt;
    const bool piped = round_.state.caches.water[block.centre()].pipes;
    return *lies + (piped ? worth_of_pipes : 0) -
           cost_of_distance * taste_.distance(block.centre(), attraction_) / 10;
  }

  Round& round_;
  const Taste& taste_;
  Point attraction_;
  Rect area_;
  Lie lie_;
  std::optional<Candidate> best_;
};

}  // namespace

Point heart_of(Round& round) {
  const State& state = round.state;
  if (!round.plat().blocks().empty()) return round.plat().blocks().front().centre();
  if (state.caches.houses.empty()) return (state.keep ? *state.keep : state.bounds()).centre();
  Point sum;
  for (const BuildingId id : state.caches.houses) {
    sum = sum + state.buildings[id].footprint.corner();
  }
  return {sum.x / count_of(state.caches.houses), sum.y / count_of(state.caches.houses)};
}

void found_town(Round& round) {
  if (!round.state.governor.quarters.empty() || !round.state.caches.houses.empty()) return;
  const auto centres =
      blocks_for(round, {BlueprintUse::centre}, [](const Slot& /*any*/) { return true; });
  if (centres.empty()) return;
  Random random(derive_seed(round.state.seed, centre_stream));
  Quarter quarter{random.pick(centres)};
  quarter.turns = random.below(4);
  if (!round.affords(cost_of_block(round, quarter), round.rules.type_of(Form::road))) return;
  const std::optional<Point> site = site_for_centre(round, quarter);
  if (!site) return;
  quarter.at = *site;
  round.plan(quarter);
  lay_streets(round, quarter, true);
}

bool add_block(Round& round, TypeId wanted) {
  State& state = round.state;
  const bool homes = round.rules.buildings[wanted].form == Form::plot;
  const auto suits = [&](const Slot& slot) { return fits(round.rules, slot, wanted); };
  const auto choices = blocks_for(round,
                                  homes ? std::vector{BlueprintUse::housing}
                                        : std::vector{BlueprintUse::civic, BlueprintUse::industry},
                                  suits);
  if (choices.empty() || !round.affords(cost_of_block(round, {choices.front()}), wanted)) {
    return false;
  }
  round.settle();

  const Taste taste(round.rules, state.seed);
  const Point attraction =
      attraction_for(round, taste, round.rules.blueprints[choices.front()].use);
  Random random(derive_seed(state.seed, count_of(state.governor.quarters)));

  BlockSearch search(round, taste, attraction);
  for (const Id<StockBlueprint> id : choices) {
    for (const int turn : {0, 1}) {
      const Quarter shape{id, {}, turn + 2 * random.below(2)};
      const std::vector<Piece> slots = suitable_pieces(round, shape, suits);
      // A block with more room for what is wanted puts off the need for another.
      const int liked = taste.liking[id] + (turn == taste.grain ? worth_of_grain : 0) +
                        random.below(most_liking) +
                        (homes ? worth_of_plot : worth_of_slot) * count_of(slots);
      search.try_everywhere(shape, slots, liked);
    }
  }
  const std::optional<Candidate>& best = search.best();
  if (!best || !round.affords(cost_of_block(round, best->quarter), wanted)) return false;
  make_way(round, round.plat().area_of(best->quarter));
  round.plan(best->quarter);
  lay_streets(round, best->quarter, false);
  return true;
}

}  // namespace limes::city
