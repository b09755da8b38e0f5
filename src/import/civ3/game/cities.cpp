#include "empire/borders/culture.hpp"
#include "empire/cities/improvements.hpp"
#include "empire/cities/production.hpp"
#include "empire/turn/turn.hpp"
#include "empire/world/survey.hpp"
#include "import/civ3/game/staging.hpp"

namespace limes::import::civ3 {
namespace {

using empire::City;
using empire::Improvement;
using empire::PlayerId;

constexpr int most_stock = 1'000'000;

/// The first turn that falls in a year or after it, but none that is still to come.
int turn_of_year(const Staging& staging, int year) {
  int turn = 0;
  while (turn < staging.state.turn && empire::year_of(staging.rules, turn) < year) ++turn;
  return turn;
}

PlayerId nation_of(const Staging& staging, int nation, PlayerId owner) {
  const std::vector<Participant>& players = staging.setting.players;
  const auto player = std::ranges::find(players, nation, &Participant::nation);
  return player == players.end() ? owner : PlayerId::at(player - players.begin());
}

City city_from(const Staging& staging, const Settlement& source, PlayerId owner) {
  const empire::Civilization& people =
      staging.rules.civilizations[staging.state.players[owner].civilization];
  City city{.name = source.name.empty() ? people.name : source.name,
            .owner = owner,
            .at = source.at,
            .founded = source.founded ? turn_of_year(staging, *source.founded) : 0,
            .food = std::clamp(source.food, 0, most_stock),
            .shields = std::clamp(source.shields, 0, most_stock)};
  city.owned_since = city.founded;
  for (const int nation : source.nations) {
    city.citizens.push_back({nation_of(staging, nation, owner)});
  }
  if (city.citizens.empty()) city.citizens.push_back({owner});
  city.greatest_size = city.size();
  for (const auto& [player, total] : source.cultures) {
    city.cultures.push_back({PlayerId{player}, std::clamp(total, 0, empire::most_culture)});
  }
  return city;
}

/// Gives how many of them the rules lack. A realm's first palace is its only one.
int raise_buildings(Staging& staging, const Settlement& source, City& city) {
  const empire::Rules& rules = staging.rules;
  empire::State& state = staging.state;
  const int now = empire::year_of(rules, state.turn);
  const auto raise = [&](empire::ImprovementId id, std::optional<int> year) {
    const Improvement& building = rules.improvements[id];
    const bool is_second_palace =
        building.palace &&
        empire::city_with(rules, state, city.owner, &Improvement::palace) != nullptr;
    if (city.has(id) || is_second_palace) return;
    city.improvements.push_back({id, std::clamp(year.value_or(now), -most_stock, now)});
    if (building.wonder) state.wonders.push_back({id, city.id});
  };
  const auto raise_any = [&](bool Improvement::*effect) {
    const auto first = std::ranges::find_if(rules.improvements, effect);
    if (first == rules.improvements.end() || empire::has_a(rules, city, effect)) return;
    raise(rules.improvements.id_of(*first), std::nullopt);
  };

  int unknown = 0;
  for (const Structure& structure : source.structures) {
    const std::optional<empire::ImprovementId> id = staging.find.improvement(structure.number);
    if (id) raise(*id, structure.year);
    if (!id) ++unknown;
  }
  if (source.capital) raise_any(&Improvement::palace);
  if (source.walls) raise_any(&Improvement::walls);
  return unknown;
}

City& settle_city(Staging& staging, const Settlement& source, PlayerId owner) {
  empire::State& state = staging.state;
  City& city = state.cities.add(city_from(staging, source, owner));
  empire::Player& player = state.players[owner];
  player.cities.add(city.id);
  player.awaits_bonus_units = false;
  ++player.totals.cities_founded;
  state.occupants[city.at].city = city.id;
  empire::Tile& tile = state.world[city.at];
  tile = {.terrain = tile.terrain,
          .resource = tile.resource,
          .rivers = tile.rivers,
          .rich = tile.rich,
          .road = true};
  return city;
}

std::optional<empire::Item> item_ordered(const Lookup& find, Order order) {
  if (order.is_unit) {
    const std::optional<empire::UnitTypeId> type = find.unit(order.number);
    if (!type) return std::nullopt;
    return empire::UnitItem{*type};
  }
  if (const auto building = find.improvement(order.number)) {
    return empire::ImprovementItem{*building};
  }
  if (const auto part = find.part(order.number)) return empire::PartItem{*part};
  if (order.number == find.numbers.wealth) return empire::WealthItem{};
  return std::nullopt;
}

}  // namespace

std::vector<const Settlement*> found_cities(Staging& staging) {
  empire::State& state = staging.state;
  std::vector<const Settlement*> founded;
  std::vector<std::string> ownerless;
  std::vector<std::string> misplaced;
  int unknown_buildings = 0;
  for (const Settlement& source : staging.setting.cities) {
    const std::optional<PlayerId> owner = staging.living(source.owner);
    if (!owner || owner == state.barbarians) {
      ownerless.push_back(source.name);
    } else if (!state.world.shape.contains(source.at) || state.city_at(source.at) != nullptr ||
               !empire::is_land(staging.rules, state.world, source.at)) {
      misplaced.push_back(source.name);
    } else {
      unknown_buildings += raise_buildings(staging, source, settle_city(staging, source, *owner));
      founded.push_back(&source);
    }
  }
  for (const PlayerId player : state.players.ids()) {
    empire::ensure_capital(staging.rules, state, player);
  }
  staging.report.list("import-left-out-cities-of-nobody", ownerless);
  staging.report.list("import-left-out-cities-without-a-site", misplaced);
  staging.report.count("import-left-out-unknown-buildings", unknown_buildings);
  return founded;
}

void give_orders(Staging& staging, const std::vector<const Settlement*>& sources) {
  int dropped = 0;
  for (std::size_t index = 0; index < sources.size(); ++index) {
    if (!sources[index]->order) continue;
    City& city = staging.state.cities[empire::CityId::at(index)];
    const std::optional<empire::Item> item = item_ordered(staging.find, *sources[index]->order);
    if (item && empire::check_item(staging.rules, staging.state, city, *item)) {
      city.building = item;
    } else {
      ++dropped;
    }
  }
  staging.report.count("import-left-out-orders-of-cities", dropped);
}

}  // namespace limes::import::civ3
