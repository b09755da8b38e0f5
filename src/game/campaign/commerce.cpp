#include "game/campaign/commerce.hpp"

#include "city/houses/coverage.hpp"
#include "city/trade/traders.hpp"
#include "empire/cities/improvements.hpp"
#include "empire/cities/production.hpp"
#include "empire/diplomacy/treaties.hpp"
#include "empire/land/network.hpp"

namespace limes::game {
namespace {

using Goods = IdSet<city::Good>;

/// A route's quota, or the crown's request.
template <class Terms>
int loads_by_size(const empire::City& city, const Terms& terms) {
  return std::min(city.size() * terms.loads_per_size, terms.most_loads);
}

Goods goods_made(const city::Rules& rules, const city::State& streets) {
  Goods goods;
  for (const city::TypeId type : rules.buildings.ids()) {
    const std::optional<city::GoodId> good = rules.buildings[type].produces;
    if (good && city::working_buildings(streets, type) > 0) goods.add(*good);
  }
  return goods;
}

/// A player's own cities, and those that they know of and are on terms with.
std::vector<empire::CityId> markets_in(const Game& game, empire::PlayerId player,
                                       const empire::Reach& reach) {
  const empire::State& empire = *game.empire;
  std::vector<empire::CityId> markets = reach.own;
  if (reach.foreign.empty()) return markets;
  const auto known = empire::View(game.rules.empire, empire, player).known_cities();
  for (const empire::CityId id : reach.foreign) {
    const empire::PlayerId owner = empire.cities[id].owner;
    if (empire.are_fighting(player, owner) || empire::under_embargo(empire, player, owner)) {
      continue;
    }
    if (std::ranges::find(known, id, &empire::SeenCity::id) != known.end()) markets.push_back(id);
  }
  return markets;
}

city::Partner partner_for(const Game& game, const empire::City& home, const empire::City& other) {
  const Rules& rules = game.rules;
  const RouteTerms& terms = rules.campaign.charter.routes;
  const auto is_port = [&](const empire::City& city) {
    return empire::has_a(rules.empire, city, &empire::Improvement::harbour);
  };
  city::Partner partner{.name = other.name, .by_sea = is_port(home) && is_port(other)};
  partner.opening_cost = partner.by_sea ? terms.sea_cost : terms.land_cost;
  const Goods made = goods_made(rules.city, game.campaign->town_of(other.id)->streets);
  for (const city::GoodId good : terms.goods) {
    const city::Quota quota{.good = good, .loads = loads_by_size(other, terms)};
    (made.contains(good) ? partner.sells : partner.buys).push_back(quota);
  }
  return partner;
}

/// A route that has been paid for is not lost to a nearer city.
std::vector<city::Partner> partners_for(const Game& game, const Town& town,
                                        std::vector<empire::CityId> markets) {
  const empire::State& empire = *game.empire;
  const empire::City& home = empire.cities[town.city];
  std::erase(markets, home.id);
  const auto remoteness = [&](empire::CityId id) {
    const empire::City& other = empire.cities[id];
    const auto is_open = [&](const city::Partner& partner) {
      return partner.open && partner.name == other.name;
    };
    return std::tuple(std::ranges::none_of(town.streets.region.partners, is_open),
                      empire.world.shape.distance(home.at, other.at), id);
  };
  const int count = std::min(count_of(markets), game.rules.campaign.charter.routes.most_partners);
  std::ranges::partial_sort(markets, markets.begin() + count, {}, remoteness);
  markets.resize(count);

  std::vector<city::Partner> partners;
  partners.reserve(markets.size());
  for (const empire::CityId id : markets) {
    partners.push_back(partner_for(game, home, empire.cities[id]));
  }
  return partners;
}

std::vector<city::GoodId> goods_wanted_by(const Game& game, empire::PlayerId player) {
  const empire::State& empire = *game.empire;
  const CrownTerms& terms = game.rules.campaign.charter.crown;
  const auto raises_wonder = [&](empire::CityId id) {
    const std::optional<empire::Item>& item = empire.cities[id].building;
    return item && empire::is_great_work(game.rules.empire, *item);
  };
  const auto is_enemy = [&](const empire::Player& other) {
    return !other.barbarian && empire.are_fighting(player, empire.players.id_of(other));
  };
  std::vector<city::GoodId> goods;
  if (std::ranges::any_of(empire.players[player].cities, raises_wonder)) goods = terms.for_wonders;
  if (std::ranges::any_of(empire.players, is_enemy)) {
    goods.insert(goods.end(), terms.for_war.begin(), terms.for_war.end());
  }
  return goods;
}

/// One that the town makes already, or else one that its charter would let it make.
std::optional<city::GoodId> good_to_ask_of(const city::Rules& rules, const city::State& streets,
                                           const std::vector<city::GoodId>& wanted) {
  const Goods made = goods_made(rules, streets);
  for (const city::GoodId good : wanted) {
    if (made.contains(good)) return good;
  }
  for (const city::GoodId good : wanted) {
    for (const city::TypeId type : rules.buildings.ids()) {
      const bool allowed = !streets.charter.withheld.contains(type);
      if (allowed && rules.buildings[type].produces == good) return good;
    }
  }
  return std::nullopt;
}

}  // namespace

void offer_routes(Game& game) {
  for (const empire::PlayerId player : game.empire->players.ids()) {
    for (const empire::Reach& reach : empire::reaches_of(game.rules.empire, *game.empire, player)) {
      const std::vector<empire::CityId> markets = markets_in(game, player, reach);
      for (const empire::CityId id : reach.own) {
        Town& town = *game.campaign->town_of(id);
        city::set_partners(town.streets, partners_for(game, town, markets));
      }
    }
  }
}

void make_requests(Game& game) {
  const empire::State& empire = *game.empire;
  const CrownTerms& terms = game.rules.campaign.charter.crown;
  for (const empire::PlayerId player : empire.players.ids()) {
    const std::vector<city::GoodId> wanted = goods_wanted_by(game, player);
    for (const empire::CityId id : empire.players[player].cities) {
      const empire::City& city = empire.cities[id];
      const bool its_turn = (empire.turn + id.value) % terms.years_between == 0;
      if (!its_turn || city.size() < terms.from_size) continue;
      city::State& streets = game.campaign->town_of(id)->streets;
      const std::optional<city::GoodId> good = good_to_ask_of(game.rules.city, streets, wanted);
      if (!good) continue;
      streets.script.requests.push_back({.good = good,
                                         .amount = loads_by_size(city, terms),
                                         .months_allowed = terms.months_allowed,
                                         .reward = terms.favour});
    }
  }
}

}  // namespace limes::game
