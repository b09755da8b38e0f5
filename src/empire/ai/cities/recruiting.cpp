#include "empire/ai/cities/needs.hpp"

namespace limes::empire::ai {
namespace {

constexpr int scouting_turns = 12;
constexpr int attackers_per_engine = 4;

int defender_urgency(const Council& council, const Needs& needs, const Workshop& shop,
                     const UnitType& type) {
  const bool young_realm = council.city_count() <= 4;
  if (shop.post.manned == 0) return 100 + (young_realm ? 0 : 4 * type.defence) - type.cost / 10;
  if (needs.spare_support <= 0) return 0;
  const bool undermanned = needs.count(Role::defender) < needs.defenders_wanted * 9 / 10;
  if (council.view.has_sieges() && needs.at_war && undermanned) return 74 + type.defence;
  if (needs.count(Role::defender) < needs.defenders_wanted)
    return (shop.post.vacancies() > 0 ? 62 : 50) + type.defence;

  const bool outdated = std::ranges::none_of(
      council.view.units_at(shop.city.at),
      [&](const Unit* unit) { return council.rules.units[unit->type].defence >= type.defence; });
  const bool room = needs.count(Role::defender) < needs.defenders_wanted * 5 / 4;
  return shop.on_frontier && outdated && room ? 52 + type.defence : 0;
}

int settler_urgency(Needs& needs, const Workshop& shop, const UnitType& type) {
  const int size_by_then = shop.city.size() + (shop.output.food >= 2 ? 1 : 0);
  if (size_by_then <= type.citizens || shop.output.food <= 0) return 0;
  return needs.count(Role::settler) < needs.settlers_wanted() ? 90 : 0;
}

int worker_urgency(const Needs& needs, const Workshop& shop, const UnitType& type) {
  const int missing = needs.workers_wanted - needs.count(Role::worker);
  if (missing <= 0 || shop.city.size() <= type.citizens) return 0;
  return 45 + 50 * missing / needs.workers_wanted;
}

int ship_urgency(Council& council, const Needs& needs, const Workshop& shop, const UnitType& type) {
  const int ships = needs.count(Role::ship);
  const int on_order = ships - count_of(council.units(Role::ship));
  for (const Region sea : council.atlas.seas_at(shop.city.at)) {
    if (sea == council.sea_short_of_ships && on_order < 2 && ships < 3 + council.city_count() / 3)
      return 78 + type.capacity;
    if (ships == 0 && council.atlas.borders_unknown(sea)) return 55 + type.moves;
  }
  return 0;
}

int army_urgency(const Council& council, const Needs& needs) {
  const int attackers = needs.count(Role::attacker);
  if (needs.at_war) {
    // A conqueror's army grows with its realm.
    const int host = council.ambition == Ambition::conquest ? 2 * council.city_count() : 0;
    return attackers < std::max(host, 3 * army_to_declare(council)) ? 58 : 30;
  }
  if (council.target && attackers < army_to_declare(council) * 3 / 2)
    return council.ambition == Ambition::conquest ? 52 : 38;
  return attackers < 1 + council.city_count() / 3 ? 36 : 0;
}

}  // namespace

int unit_urgency(Council& council, Needs& needs, const Workshop& shop, const UnitType& type) {
  const Role role = role_of(type);
  if (role == Role::defender) return defender_urgency(council, needs, shop, type);
  if (role == Role::settler) return settler_urgency(needs, shop, type);
  if (role == Role::ship) return ship_urgency(council, needs, shop, type);
  if (role == Role::worker) return worker_urgency(needs, shop, type);
  if (needs.spare_support <= 0) return 0;
  if (role == Role::scout)
    return needs.count(role) == 0 && council.view.turn() < scouting_turns ? 120 : 0;

  const int soldiering = army_urgency(council, needs);
  if (soldiering == 0) return 0;
  if (role == Role::attacker) return soldiering + 3 * type.attack + type.defence - type.cost / 20;
  const bool lacking = attackers_per_engine * (needs.count(role) + 1) < needs.count(Role::attacker);
  return lacking && council.target ? soldiering + 14 : 0;
}

}  // namespace limes::empire::ai
