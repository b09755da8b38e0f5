#include "empire/land/network.hpp"

#include "empire/cities/improvements.hpp"
#include "empire/cities/production.hpp"
#include "empire/land/yields.hpp"
#include "empire/state/events.hpp"

namespace limes::empire {
namespace {

struct Network {
  std::vector<CityId> cities;
  IdSet<Resource> resources;
  bool has_capital = false;
};

/// Walks one player's networks, each tile once.
class NetworkFinder {
 public:
  NetworkFinder(const Rules& rules, const State& state, PlayerId player)
      : rules_(rules), state_(state), player_(player), reached_(state.world.shape) {}

  bool has_reached(Point at) const { return reached_[at]; }

  Network spread_from(Point start) {
    Network network;
    reached_[start] = true;
    open_ = {start};
    while (!open_.empty()) {
      const Point at = open_.back();
      open_.pop_back();
      gather(at, network);
      for (const Point next : state_.world.shape.neighbours(at)) {
        if (reached_[next] || !links(at, next)) continue;
        reached_[next] = true;
        open_.push_back(next);
      }
    }
    return network;
  }

 private:
  const Player& owner() const { return state_.players[player_]; }

  bool is_harbour(Point at) const {
    const City* city = state_.city_at(at);
    return city != nullptr && has_a(rules_, *city, &Improvement::harbour);
  }

  bool is_sea_lane(Point at) const {
    return rules_.terrains[state_.world[at].terrain].depth == Depth::coast &&
           owner().memory[state_.world.shape.index_of(at)].explored;
  }

  /// `from` is on the network, so it is either a road or a sea lane.
  bool links(Point from, Point to) const {
    const Tile& tile = state_.world[to];
    if (tile.owner && owner().at_war_with(*tile.owner)) return false;
    const bool from_road = state_.world[from].road;
    if (tile.road) return from_road || is_harbour(to);
    return (!from_road || is_harbour(from)) && is_sea_lane(to);
  }

  void gather(Point at, Network& network) const {
    const Tile& tile = state_.world[at];
    if (tile.owner != player_ || !tile.road) return;
    const std::optional<ResourceId> resource = known_resource(rules_, owner(), tile);
    if (resource && rules_.resources[*resource].kind != ResourceKind::bonus) {
      network.resources.add(*resource);
    }
    if (const City* city = state_.city_at(at)) {
      network.cities.push_back(city->id);
      network.has_capital |= has_a(rules_, *city, &Improvement::palace);
    }
  }

  const Rules& rules_;
  const State& state_;
  PlayerId player_;
  TileMap<bool> reached_;
  std::vector<Point> open_;
};

IdSet<Resource> resources_of(const State& state, PlayerId player) {
  IdSet<Resource> all;
  for (const CityId id : state.players[player].cities) {
    for (const ResourceId resource : state.cities[id].resources) all.add(resource);
  }
  return all;
}

void announce_resources(const Rules& rules, State& state, PlayerId player,
                        const IdSet<Resource>& before) {
  const IdSet<Resource> now = resources_of(state, player);
  for (const ResourceId id : rules.resources.ids()) {
    if (now.contains(id) == before.contains(id)) continue;
    const bool gained = now.contains(id);
    Message message(gained ? "empire-resource-connected" : "empire-resource-lost");
    notify(state, player, gained ? Tone::good : Tone::bad, std::nullopt,
           std::move(message).term("resource", rules.resources[id].key));
  }
}

}  // namespace

void refresh_network(const Rules& rules, State& state, PlayerId player) {
  const IdSet<Resource> before = resources_of(state, player);
  NetworkFinder finder(rules, state, player);
  for (const CityId first : state.players[player].cities) {
    if (finder.has_reached(state.cities[first].at)) continue;
    const Network network = finder.spread_from(state.cities[first].at);
    for (const CityId id : network.cities) {
      state.cities[id].resources = network.resources;
      state.cities[id].linked = network.has_capital;
    }
  }
  announce_resources(rules, state, player, before);
  for (const CityId id : state.players[player].cities) {
    drop_illegal_order(rules, state, state.cities[id]);
  }
}

}  // namespace limes::empire
