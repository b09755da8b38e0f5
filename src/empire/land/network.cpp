#include "empire/land/network.hpp"

#include "empire/cities/improvements.hpp"
#include "empire/cities/production.hpp"
#include "empire/diplomacy/treaties.hpp"
#include "empire/land/yields.hpp"
#include "empire/state/events.hpp"
#include "empire/units/ships.hpp"

namespace limes::empire {
namespace {

struct Network {
  Reach cities;
  std::vector<ResourceId> sources;
  IdSet<Player> capitals;
};

bool is_enemy_land(const Player& player, const Tile& tile) {
  return tile.owner && player.at_war_with(*tile.owner);
}

/// Walks one player's networks, each tile once.
class NetworkFinder {
 public:
  NetworkFinder(const Rules& rules, const State& state, PlayerId player)
      : rules_(rules),
        state_(state),
        player_(player),
        safe_(safe_depth(rules, state.players[player])),
        reached_(state.world.shape) {}

  std::vector<Network> find_all() {
    std::vector<Network> networks;
    for (const CityId id : owner().cities) {
      const Point site = state_.cities[id].at;
      if (!reached_[site]) networks.push_back(spread_from(site));
    }
    return networks;
  }

 private:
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

  const Player& owner() const { return state_.players[player_]; }

  bool is_harbour(Point at) const {
    const City* city = state_.city_at(at);
    return city != nullptr && has_a(rules_, *city, &Improvement::harbour);
  }

  bool is_sea_lane(Point at) const {
    const Depth depth = rules_.terrains[state_.world[at].terrain].depth;
    return depth != Depth::land && depth <= safe_ &&
           owner().memory[state_.world.shape.index_of(at)].explored;
  }

  /// `from` is on the network, so it is either a road or a sea lane.
  bool links(Point from, Point to) const {
    const Tile& tile = state_.world[to];
    const bool from_road = state_.world[from].road;
    const bool joined = tile.road ? from_road || is_harbour(to)
                                  : is_sea_lane(to) && (!from_road || is_harbour(from));
    return joined && !is_enemy_land(owner(), tile);
  }

  void gather(Point at, Network& network) const {
    const Tile& tile = state_.world[at];
    if (!tile.owner || !tile.road) return;
    if (const City* city = state_.city_at(at)) {
      (city->owner == player_ ? network.cities.own : network.cities.foreign).push_back(city->id);
      if (has_a(rules_, *city, &Improvement::palace)) network.capitals.add(city->owner);
    }
    if (tile.owner != player_ || !tile.resource) return;
    const std::optional<ResourceId> resource = known_resource(rules_, owner(), tile);
    if (resource && rules_.resources[*resource].kind != ResourceKind::bonus) {
      network.sources.push_back(*resource);
    }
  }

  const Rules& rules_;
  const State& state_;
  PlayerId player_;
  Depth safe_;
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

/// On the capital's network, exports take a source each and imports add one.
IdSet<Resource> supply_of(const State& state, PlayerId player, const Network& network) {
  const bool trades = network.capitals.contains(player);
  IdSet<Resource> supply;
  for (const ResourceId resource : network.sources) {
    if (!trades || spare_sources(state, player, resource) > 0) supply.add(resource);
  }
  for (const Treaty& treaty : state.treaties) {
    const auto* goods = std::get_if<ResourceTerm>(&treaty.term);
    if (trades && goods != nullptr && treaty.taker == player) supply.add(goods->resource);
  }
  return supply;
}

/// E-DIP-2: an export ends with its source or its link.
void end_cut_exports(const Rules& rules, State& state, PlayerId player) {
  end_treaties(rules, state, [&](const Treaty& treaty) {
    const auto* goods = std::get_if<ResourceTerm>(&treaty.term);
    if (goods == nullptr || treaty.giver != player) return false;
    return spare_sources(state, player, goods->resource) < 0 ||
           !state.players[player].trade_links.contains(treaty.taker) ||
           under_embargo(state, player, treaty.taker);
  });
}

}  // namespace

bool may_extend_network(const State& state, PlayerId player, Point road) {
  if (state.world[road].resource) return true;
  const MapShape& shape = state.world.shape;
  std::vector<Point> apart;
  for (const Point at : shape.neighbours(road)) {
    const Tile& tile = state.world[at];
    if (tile.road && !is_enemy_land(state.players[player], tile)) apart.push_back(at);
  }
  if (apart.empty()) return false;
  std::vector<Point> open{apart.front()};
  while (!open.empty()) {
    const Point from = open.back();
    open.pop_back();
    const auto touches = [&](Point at) { return shape.steps(from, at) <= 1; };
    std::ranges::copy_if(apart, std::back_inserter(open), touches);
    std::erase_if(apart, touches);
  }
  return !apart.empty();
}

std::vector<Reach> reaches_of(const Rules& rules, const State& state, PlayerId player) {
  std::vector<Reach> reaches;
  for (Network& network : NetworkFinder(rules, state, player).find_all()) {
    reaches.push_back(std::move(network.cities));
  }
  return reaches;
}

void refresh_network(const Rules& rules, State& state, PlayerId player) {
  const IdSet<Resource> before = resources_of(state, player);
  Player& realm = state.players[player];
  realm.sources.clear();
  realm.trade_links.clear();
  for (const Network& network : NetworkFinder(rules, state, player).find_all()) {
    const bool has_capital = network.capitals.contains(player);
    if (has_capital) {
      realm.sources = network.sources;
      realm.trade_links = network.capitals;
    }
    const IdSet<Resource> supply = supply_of(state, player, network);
    for (const CityId id : network.cities.own) {
      state.cities[id].resources = supply;
      state.cities[id].linked = has_capital;
    }
  }
  announce_resources(rules, state, player, before);
  for (const CityId id : state.players[player].cities) {
    drop_illegal_order(rules, state, state.cities[id]);
  }
  end_cut_exports(rules, state, player);
}

}  // namespace limes::empire
