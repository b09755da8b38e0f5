#include "empire/view/view.hpp"

#include "empire/borders/culture.hpp"
#include "empire/cities/growth.hpp"
#include "empire/cities/hurrying.hpp"
#include "empire/cities/loyalty.hpp"
#include "empire/cities/mood.hpp"
#include "empire/cities/output.hpp"
#include "empire/cities/production.hpp"
#include "empire/diplomacy/treaties.hpp"
#include "empire/land/water.hpp"
#include "empire/land/yields.hpp"
#include "empire/realm/effects.hpp"
#include "empire/realm/finances.hpp"
#include "empire/realm/government.hpp"
#include "empire/realm/research.hpp"
#include "empire/state/sight.hpp"
#include "empire/turn/turn.hpp"
#include "empire/turn/victory.hpp"
#include "empire/units/roster.hpp"
#include "empire/units/ships.hpp"
#include "empire/units/strength.hpp"

namespace limes::empire {

bool View::my_turn() const {
  return whose_turn(state_) == player_;
}

Checked<> View::check(const Command& command) const {
  return empire::check(rules_, state_, player_, command);
}

Tile View::tile(Point at) const {
  assert(explored(at));
  Tile tile = state_.world[at];
  tile.resource = known_resource(rules_, me(), tile);
  if (!sees(at)) {
    const Memory& memory = memory_of(at);
    tile.road = memory.road;
    tile.use = memory.use;
    tile.owner = memory.owner;
    tile.hut = memory.hut;
    tile.camp = memory.camp;
    tile.fortress = memory.fortress;
    tile.terrain = memory.terrain.value_or(tile.terrain);
  }
  return tile;
}

bool View::has_berth(Point at) const {
  return berth_at(rules_, state_, player_, at).has_value();
}

bool View::is_safe_water(Point at) const {
  const Depth depth = terrain(at).depth;
  return depth <= Depth::coast || depth <= safe_depth(rules_, me());
}

bool View::has_passage(Point at) const {
  return !is_foreign(at) || empire::has_passage(state_, player_, *owner(at));
}

bool View::has_fresh_water(Point at) const {
  const auto is_known_lake = [&](Point next) { return explored(next) && state_.world[next].lake; };
  return tile(at).rivers != 0 || std::ranges::any_of(shape().neighbours(at), is_known_lake);
}

bool View::crosses_river(Point from, Point to) const {
  assert(explored(from) && explored(to));
  return empire::crosses_river(state_.world, from, to);
}

std::optional<PlayerId> View::rival_at(Point at) const {
  if (sees(at)) {
    const std::optional<PlayerId> holder = state_.holder_of(at);
    return holder == player_ ? std::nullopt : holder;
  }
  // A city's tile is its owner's, and has a road.
  if (!memory_of(at).owner || !memory_of(at).road) return std::nullopt;
  const std::vector<SeenCity>& cities = me().remembered_cities;
  const auto city = std::ranges::find(cities, at, &SeenCity::at);
  if (city == cities.end()) return std::nullopt;
  return city->owner;
}

std::vector<UnitId> View::my_units() const {
  std::vector<UnitId> own;
  for (const Unit& unit : state_.units) {
    if (unit.owner == player_) own.push_back(unit.id);
  }
  return own;
}

const City* View::city(CityId id) const {
  const City* city = state_.cities.find(id);
  return city != nullptr && city->owner == player_ ? city : nullptr;
}

const City* View::city_at(Point at) const {
  const std::optional<CityId> id = state_.occupants[at].city;
  return id ? city(*id) : nullptr;
}

const Unit* View::unit(UnitId id) const {
  const Unit* unit = state_.units.find(id);
  return unit != nullptr && unit->owner == player_ ? unit : nullptr;
}

std::vector<SeenCity> View::known_cities() const {
  std::vector<SeenCity> known = me().remembered_cities;
  // E-VIEW-4: once a city has been seen, its present culture and its rate are known.
  for (SeenCity& seen : known) {
    const City* city = state_.cities.find(seen.id);
    if (city == nullptr || city->owner != seen.owner) continue;
    seen.culture = city->culture();
    seen.culture_rate = culture_rate(rules_, *city, state_.turn + 1);
  }
  for (const City& city : state_.cities) {
    if (sees(city.at)) known.push_back(outside_of(rules_, city, state_.turn));
  }
  std::ranges::sort(known, {}, &SeenCity::id);
  return known;
}

std::vector<const Unit*> View::units_at(Point at) const {
  std::vector<const Unit*> units;
  if (!sees(at)) return units;
  for (const UnitId id : state_.occupants[at].units) {
    const Unit& unit = state_.units[id];
    if (unit.owner == player_ || !unit.carrier) units.push_back(&unit);
  }
  return units;
}

std::vector<const Unit*> View::visible_rivals() const {
  std::vector<const Unit*> units;
  for (const Unit& unit : state_.units) {
    if (unit.owner != player_ && sees(unit.at) && !unit.carrier) units.push_back(&unit);
  }
  return units;
}

std::optional<CityId> View::captured_city() const {
  if (!state_.capture || city(state_.capture->city) == nullptr) return std::nullopt;
  return state_.capture->city;
}

Output View::output_of(const City& own) const {
  return empire::output_of(rules_, state_, own);
}

bool View::may_grow(const City& own) const {
  return empire::may_grow(rules_, state_, own);
}

Mood View::mood_of(const City& own) const {
  return empire::mood_of(rules_, state_, own);
}

Budget View::budget(Rates rates) const {
  return budget_of(rules_, state_, player_, rates);
}

std::vector<Item> View::build_choices(const City& own) const {
  return empire::build_choices(rules_, state_, own);
}

std::vector<TechId> View::tech_choices() const {
  return empire::tech_choices(rules_, me());
}

std::optional<Odds> View::odds(const Unit& own, Point from, Point target) const {
  if (!sees(target) || !rival_at(target)) return std::nullopt;
  return odds_of(rules_, state_, own, explored(from) ? from : target, target);
}

std::optional<int> View::score_of(PlayerId other) const {
  if (is_barbarian(other) || (me().stances[other] == Stance::unmet && !state_.winner)) {
    return std::nullopt;
  }
  return state_.players[other].score();
}

std::optional<int> View::culture_of(PlayerId other) const {
  if (!score_of(other)) return std::nullopt;
  return empire::culture_of(state_, other);
}

std::vector<GovernmentId> View::government_choices() const {
  std::vector<GovernmentId> choices;
  for (const GovernmentId id : rules_.governments.ids()) {
    if (check_government(rules_, me(), id)) choices.push_back(id);
  }
  return choices;
}

int View::cost_of(const Item& item) const {
  return empire::cost_of(rules_, state_, player_, item);
}

int View::full_moves(const Unit& own) const {
  return empire::full_moves(rules_, state_, player_, own.type);
}

Checked<HurryPrice> View::hurry_price(const City& own) const {
  return empire::hurry_price(rules_, state_, own);
}

std::vector<FlipRisk> View::flip_risks(const City& own) const {
  return empire::flip_risks(rules_, state_, own);
}

int View::wonder_effect(int Improvement::*effect) const {
  return empire::wonder_effect(rules_, state_, player_, effect);
}

int View::city_culture_goal() const {
  return empire::city_culture_goal(rules_);
}

int View::realm_culture_goal() const {
  return empire::realm_culture_goal(rules_, state_);
}

}  // namespace limes::empire
