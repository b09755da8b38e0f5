#include <fmt/core.h>

#include "empire/cities/improvements.hpp"
#include "empire/units/roster.hpp"
#include "empire/units/ships.hpp"
#include "empire/world/start.hpp"
#include "empire/world/survey.hpp"
#include "import/civ3/game/staging.hpp"

namespace limes::import::civ3 {
namespace {

using empire::UnitTypeId;

/// One with room if there is any, since a ship may be smaller here than the file took it to be.
std::optional<empire::UnitId> transport_at(const Staging& staging, empire::PlayerId owner,
                                           Point at) {
  const empire::State& state = staging.state;
  if (const auto berth = empire::berth_at(staging.rules, state, owner, at)) return berth;
  for (const empire::UnitId id : state.occupants[at].units) {
    if (staging.rules.units[state.units[id].type].capacity > 0) return id;
  }
  return std::nullopt;
}

/// False if it cannot stand where the file has it.
bool place_force(Staging& staging, const Force& force, empire::PlayerId owner, UnitTypeId type) {
  const empire::Rules& rules = staging.rules;
  empire::State& state = staging.state;
  if (!staging.is_open_to(owner, force.at)) return false;
  const bool on_land = empire::is_land(rules, state.world, force.at);
  const bool sails = rules.units[type].sails;
  if (sails && on_land && state.city_at(force.at) == nullptr) return false;
  std::optional<empire::UnitId> carrier;
  if (!sails && !on_land) {
    carrier = transport_at(staging, owner, force.at);
    if (!carrier) return false;
  }

  const empire::RankId rank = staging.find.rank(force.rank).value_or(rules.war.recruit);
  empire::Unit& unit = state.units[empire::add_unit(rules, state, owner, type, force.at, rank)];
  unit.hit_points -= std::clamp(force.damage, 0, unit.hit_points - 1);
  unit.carrier = carrier;
  if (carrier) unit.set_activity(empire::Activity::sentry);
  return true;
}

bool can_begin_at(const Staging& staging, empire::PlayerId player, Point at) {
  return staging.is_open_to(player, at) && empire::is_land(staging.rules, staging.state.world, at);
}

/// The best site among those that are as far from everyone as the rules ask, or as any is.
std::optional<Point> find_start(const Staging& staging, empire::PlayerId player) {
  const empire::Rules& rules = staging.rules;
  const empire::World& world = staging.state.world;
  empire::TileMap<int> crowding(world.shape);
  const int spacing = 2 * rules.world.start_spacing;
  for (const Point held : world.shape.all_tiles()) {
    if (!staging.state.holder_of(held)) continue;
    for (const Point near : world.shape.within(held, spacing)) {
      crowding[near] = std::max(crowding[near], spacing - world.shape.distance(held, near));
    }
  }
  std::vector<Point> sites = empire::land_of(rules, world);
  std::erase_if(sites, [&](Point at) { return !staging.is_open_to(player, at); });
  if (sites.empty()) return std::nullopt;
  return *std::ranges::max_element(sites, {}, [&](Point at) {
    return std::tuple(rules.terrains[world[at].terrain].allows_cities, -crowding[at],
                      empire::site_worth(rules, world, at));
  });
}

std::optional<Point> start_of(const Staging& staging, const Participant& source,
                              empire::PlayerId player, std::vector<Point>& free_starts) {
  if (source.start && can_begin_at(staging, player, *source.start)) return source.start;
  const empire::City* capital =
      empire::city_with(staging.rules, staging.state, player, &empire::Improvement::palace);
  if (capital != nullptr) return capital->at;
  while (!free_starts.empty()) {
    const Point start = free_starts.back();
    free_starts.pop_back();
    if (can_begin_at(staging, player, start)) return start;
  }
  for (const empire::Unit& unit : staging.state.units) {
    if (unit.owner == player && can_begin_at(staging, player, unit.at)) return unit.at;
  }
  return find_start(staging, player);
}

std::vector<UnitTypeId> units_at_start(const Staging& staging, const Participant& source,
                                       empire::PlayerId player) {
  if (!source.starting_units) {
    return empire::starting_units(staging.rules, staging.state.players[player]);
  }
  std::vector<UnitTypeId> units;
  for (const int number : *source.starting_units) {
    const std::optional<UnitTypeId> type = staging.find.unit(number);
    if (type && !staging.rules.units[*type].sails) units.push_back(*type);
  }
  return units;
}

}  // namespace

void muster_units(Staging& staging) {
  int unknown = 0;
  int ownerless = 0;
  int misplaced = 0;
  std::vector<const Force*> passengers;
  for (const Force& force : staging.setting.units) {
    const std::optional<empire::PlayerId> owner = staging.living(force.owner);
    const std::optional<UnitTypeId> type = staging.find.unit(force.type);
    if (!type) {
      ++unknown;
    } else if (!owner) {
      ++ownerless;
    } else if (!place_force(staging, force, *owner, *type)) {
      passengers.push_back(&force);
    }
  }
  // A file may list a ship after those aboard it.
  for (const Force* force : passengers) {
    const bool placed = place_force(staging, *force, *staging.living(force->owner),
                                    *staging.find.unit(force->type));
    if (!placed) ++misplaced;
  }
  staging.report.count("import-left-out-aircraft-and-unknown-units", unknown);
  staging.report.count("import-left-out-units-of-nobody", ownerless);
  staging.report.count("import-left-out-units-without-a-place", misplaced);
}

Result<> give_starts(Staging& staging, std::vector<Point> free_starts) {
  empire::State& state = staging.state;
  state.random.shuffle(free_starts);
  std::vector<Participant> sources = staging.setting.players;
  sources.resize(state.players.size() - 1);
  for (const empire::PlayerId player : state.players.ids()) {
    if (!state.is_civilization(player)) continue;
    const Participant& source = sources[player.index()];
    const std::optional<Point> start = start_of(staging, source, player, free_starts);
    if (!start) {
      return fail(fmt::format("its map has no land for player {} to start on", player.value + 1));
    }
    state.world[*start].hut = false;
    empire::give_start(staging.rules, state, player, *start,
                       units_at_start(staging, source, player));
  }
  return {};
}

}  // namespace limes::import::civ3
