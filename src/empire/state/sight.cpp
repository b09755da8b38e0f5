#include "empire/state/sight.hpp"

#include "empire/borders/culture.hpp"
#include "empire/cities/improvements.hpp"
#include "empire/view/view.hpp"

namespace limes::empire {
namespace {

/// Whether no tile between the viewer and a logical offset is higher than the viewer's own.
bool has_clear_line(const Rules& rules, const World& world, Point viewer, Point target) {
  const int steps = steps_between(Point{}, target);
  const int height = rules.terrains[world[viewer].terrain].height;
  const auto is_low = [&](Point logical) {
    const std::optional<Point> tile = world.shape.step(viewer, to_screen(logical));
    return !tile || rules.terrains[world[*tile].terrain].height <= height;
  };
  const auto outward = [&](int length) {
    return sign(length) * divide_up(magnitude(length), steps);
  };

  // Where the line passes between two tiles, either of them may let it through.
  for (int step = 1; step < steps; ++step) {
    const Point along = target * step;
    const Point inner{along.x / steps, along.y / steps};
    if (!is_low(inner) && !is_low({outward(along.x), outward(along.y)})) return false;
  }
  return true;
}

Memory memory_from(const Tile& tile) {
  return {true, tile.road, tile.use, tile.owner, tile.hut, tile.camp, tile.fortress};
}

}  // namespace

std::vector<Point> seen_by_unit(const Rules& rules, const World& world, UnitTypeId type, Point at) {
  const int sight =
      rules.units[type].sails ? rules.war.ship_sight : rules.terrains[world[at].terrain].sight;
  const Rect square = Rect::cell({}).grown_by(sight);
  std::vector<Point> tiles;
  tiles.reserve(square.width * square.height);
  for (const Point logical : square) {
    const std::optional<Point> tile = world.shape.step(at, to_screen(logical));
    if (tile && has_clear_line(rules, world, at, logical)) tiles.push_back(*tile);
  }
  return tiles;
}

std::vector<Point> seen_from_territory(const MapShape& shape, Point at) {
  std::vector<Point> tiles;
  tiles.reserve(1 + compass::all.size());
  tiles.push_back(at);
  for (const Point next : shape.neighbours(at)) tiles.push_back(next);
  return tiles;
}

void gain_sight(State& state, PlayerId player, const std::vector<Point>& tiles) {
  Player& viewer = state.players[player];
  for (const Point at : tiles) {
    if (viewer.watchers[at]++ > 0) continue;
    viewer.memory[state.world.shape.index_of(at)] = {.explored = true};
    ++viewer.glimpses;
    std::erase_if(viewer.remembered_cities, [&](const SeenCity& city) { return city.at == at; });
  }
}

void lose_sight(const Rules& rules, State& state, PlayerId player,
                const std::vector<Point>& tiles) {
  Player& viewer = state.players[player];
  for (const Point at : tiles) {
    if (--viewer.watchers[at] > 0) continue;
    viewer.memory[state.world.shape.index_of(at)] = memory_from(state.world[at]);
    if (const City* city = state.city_at(at)) {
      viewer.remembered_cities.push_back(outside_of(rules, *city, state.turn));
    }
  }
}

SeenCity outside_of(const Rules& rules, const City& city, int turn) {
  return {.id = city.id,
          .name = city.name,
          .owner = city.owner,
          .at = city.at,
          .founded = city.founded,
          .size = city.size(),
          .capital = has_a(rules, city, &Improvement::palace),
          .walls = has_a(rules, city, &Improvement::walls),
          .culture = city.culture(),
          .culture_rate = culture_rate(rules, city, turn + 1)};
}

void reveal(const Rules& rules, State& state, PlayerId player, const std::vector<Point>& tiles) {
  gain_sight(state, player, tiles);
  lose_sight(rules, state, player, tiles);
}

void share_map(const Rules& rules, State& state, PlayerId giver, PlayerId taker) {
  const View given(rules, state, giver);
  const View held(rules, state, taker);
  Player& learner = state.players[taker];
  for (const SeenCity& city : given.known_cities()) {
    if (!held.explored(city.at)) learner.remembered_cities.push_back(city);
  }
  for (const Point at : given.shape().all_tiles()) {
    if (!given.explored(at) || held.explored(at)) continue;
    const std::size_t index = given.shape().index_of(at);
    learner.memory[index] =
        given.sees(at) ? memory_from(state.world[at]) : given.me().memory[index];
    ++learner.glimpses;
  }
}

void change_terrain(const Rules& rules, State& state, Point at, TerrainId terrain) {
  for (Player& player : state.players) {
    Memory& memory = player.memory[state.world.shape.index_of(at)];
    if (memory.explored && player.watchers[at] == 0 && !memory.terrain) {
      memory.terrain = state.world[at].terrain;
    }
  }
  std::vector<std::pair<const Unit*, std::vector<Point>>> outlooks;
  for (const Unit& unit : state.units) {
    if (state.world.shape.steps(unit.at, at) > furthest_sight) continue;
    outlooks.emplace_back(&unit, seen_by_unit(rules, state.world, unit.type, unit.at));
  }
  state.world[at].terrain = terrain;
  for (const auto& [unit, former] : outlooks) {
    gain_sight(state, unit->owner, seen_by_unit(rules, state.world, unit->type, unit->at));
    lose_sight(rules, state, unit->owner, former);
  }
}

}  // namespace limes::empire
