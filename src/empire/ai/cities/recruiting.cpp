#include "empire/ai/cities/needs.hpp"

namespace limes::empire::ai {
namespace {

constexpr int scouting_turns = 12;
constexpr int attackers_per_engine = 4;
constexpr int young_realm_cities = 4;

/// The urgency of a unit, before its own numbers are weighed.
namespace call_for {
constexpr int first_scout = 120;
constexpr int first_defender = 100;
constexpr int settler = 90;
constexpr int ferry = 78;
constexpr int men_for_walls = 74;
constexpr int own_garrison = 62;
constexpr int wartime_army = 58;
constexpr int first_ship = 55;
constexpr int better_defender = 52;
constexpr int conquerors_army = 52;
constexpr int other_garrison = 50;
constexpr int last_worker = 45;
constexpr int invading_army = 38;
constexpr int standing_army = 36;
constexpr int reserves = 30;

// On top of those.
constexpr int all_workers = 50;
constexpr int engine = 14;
}  // namespace call_for

int defender_urgency(const Council& council, const Needs& needs, const Workshop& shop,
                     const UnitType& type) {
  const bool young_realm = council.city_count() <= young_realm_cities;
  if (shop.post.manned == 0) {
    return call_for::first_defender + (young_realm ? 0 : 4 * type.defence) - type.cost / 10;
  }
  if (needs.spare_support <= 0) return 0;
  const bool undermanned = needs.count(Role::defender) < needs.defenders_wanted * 9 / 10;
  if (council.view.has_sieges() && needs.at_war && undermanned) {
    return call_for::men_for_walls + type.defence;
  }
  if (needs.count(Role::defender) < needs.defenders_wanted) {
    return (shop.post.vacancies() > 0 ? call_for::own_garrison : call_for::other_garrison) +
           type.defence;
  }

  const bool outdated = std::ranges::none_of(
      council.view.units_at(shop.city.at),
      [&](const Unit* unit) { return council.rules.units[unit->type].defence >= type.defence; });
  const bool room = needs.count(Role::defender) < needs.defenders_wanted * 5 / 4;
  return shop.on_frontier && outdated && room ? call_for::better_defender + type.defence : 0;
}

int settler_urgency(Needs& needs, const Workshop& shop, const UnitType& type) {
  const int size_by_then = shop.city.size() + (shop.output.food >= 2 ? 1 : 0);
  if (size_by_then <= type.citizens || shop.output.food <= 0) return 0;
  return needs.count(Role::settler) < needs.settlers_wanted() ? call_for::settler : 0;
}

int worker_urgency(const Needs& needs, const Workshop& shop, const UnitType& type) {
  const int missing = needs.workers_wanted - needs.count(Role::worker);
  if (missing <= 0 || shop.city.size() <= type.citizens) return 0;
  return call_for::last_worker + call_for::all_workers * missing / needs.workers_wanted;
}

int ship_urgency(Council& council, const Needs& needs, const Workshop& shop, const UnitType& type) {
  const int ships = needs.count(Role::ship);
  const int on_order = ships - count_of(council.units(Role::ship));
  for (const Region sea : council.atlas.seas_at(shop.city.at)) {
    if (sea == council.sea_short_of_ships && on_order < 2 && ships < 3 + council.city_count() / 3) {
      return call_for::ferry + type.capacity;
    }
    if (ships == 0 && council.atlas.borders_unknown(sea)) return call_for::first_ship + type.moves;
  }
  return 0;
}

int army_urgency(const Council& council, const Needs& needs) {
  const int attackers = needs.count(Role::attacker);
  if (needs.at_war) {
    // A conqueror's army grows with its realm.
    const int host = council.ambition == Ambition::conquest ? 2 * council.city_count() : 0;
    return attackers < std::max(host, 3 * army_to_declare(council)) ? call_for::wartime_army
                                                                    : call_for::reserves;
  }
  if (council.target && attackers < army_to_declare(council) * 3 / 2) {
    return council.ambition == Ambition::conquest ? call_for::conquerors_army
                                                  : call_for::invading_army;
  }
  return attackers < 1 + council.city_count() / 3 ? call_for::standing_army : 0;
}

}  // namespace

int unit_urgency(Council& council, Needs& needs, const Workshop& shop, const UnitType& type) {
  const Role role = role_of(type);
  if (role == Role::defender) return defender_urgency(council, needs, shop, type);
  if (role == Role::settler) return settler_urgency(needs, shop, type);
  if (role == Role::ship) return ship_urgency(council, needs, shop, type);
  if (role == Role::worker) return worker_urgency(needs, shop, type);
  if (needs.spare_support <= 0) return 0;
  if (role == Role::scout) {
    return needs.count(role) == 0 && council.view.turn() < scouting_turns ? call_for::first_scout
                                                                          : 0;
  }

  const int soldiering = army_urgency(council, needs);
  if (soldiering == 0) return 0;
  if (role == Role::attacker) return soldiering + 3 * type.attack + type.defence - type.cost / 20;
  const bool lacking = attackers_per_engine * (needs.count(role) + 1) < needs.count(Role::attacker);
  return lacking && council.target ? soldiering + call_for::engine : 0;
}

}  // namespace limes::empire::ai
