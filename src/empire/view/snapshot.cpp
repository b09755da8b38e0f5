#include "empire/view/snapshot.hpp"

#include "empire/cities/growth.hpp"
#include "empire/cities/improvements.hpp"
#include "empire/cities/mood.hpp"
#include "empire/cities/production.hpp"
#include "empire/diplomacy/relations.hpp"
#include "empire/diplomacy/treaties.hpp"
#include "empire/diplomacy/trespass.hpp"
#include "empire/diplomacy/worth.hpp"
#include "empire/land/jobs.hpp"
#include "empire/realm/research.hpp"
#include "empire/state/events.hpp"
#include "empire/turn/turn.hpp"
#include "empire/units/roster.hpp"
#include "empire/units/strength.hpp"
#include "empire/view/forecast.hpp"
#include "empire/view/view.hpp"

namespace limes::empire {
namespace {

KnownMap known_map(const View& view) {
  KnownMap map;
  for (const Point at : view.shape().all_tiles()) {
    const bool explored = view.explored(at);
    const Tile tile = explored ? view.tile(at) : Tile{};
    const Sight out_of_sight = explored ? Sight::remembered : Sight::unexplored;
    map.sight.push_back(view.sees(at) ? Sight::visible : out_of_sight);
    map.terrain.push_back(explored ? std::optional(tile.terrain) : std::nullopt);
    map.rivers.push_back(tile.rivers);
    map.rich.push_back(tile.rich ? 1 : 0);
    map.road.push_back(tile.road ? 1 : 0);
    map.use.push_back(tile.use);
    map.resource.push_back(tile.resource);
    map.owner.push_back(tile.owner);
    map.hut.push_back(tile.hut ? 1 : 0);
    map.camp.push_back(tile.camp ? 1 : 0);
    map.fortress.push_back(tile.fortress ? 1 : 0);
  }
  return map;
}

void add_diplomacy(const View& view, const State& state, PlayerId id, PlayerCard& card) {
  card.government = state.players[id].government;
  card.would_breach = have_treaty(state, view.player(), id);
  for (const PlayerId other : state.players.ids()) {
    if (view.are_at_war(id, other)) card.enemies.push_back(other);
  }
  if (card.human) return;
  const Attitude attitude = attitude_between(view.rules(), state, id, view.player());
  card.attitude = attitude.total();
  add_part(card.attitude_parts, "empire-attitude-treaties", attitude.treaties);
  add_part(card.attitude_parts, "empire-attitude-common-enemy", attitude.common_enemy);
  add_part(card.attitude_parts, "empire-attitude-breaches", attitude.breaches);
  add_part(card.attitude_parts, "empire-attitude-war", attitude.war);
}

std::vector<PlayerCard> player_cards(const View& view, const State& state) {
  std::vector<PlayerCard> cards;
  for (const PlayerId id : state.players.ids()) {
    const Player& player = state.players[id];
    cards.push_back({.civilization = player.civilization,
                     .human = player.human,
                     .alive = player.alive,
                     .stance = view.me().stances[id],
                     .score = view.score_of(id),
                     .culture = view.culture_of(id),
                     .trespassing = !trespassers(state, view.player(), id).empty(),
                     .barbarian = player.barbarian});
    if (are_contacts(state, view.player(), id)) add_diplomacy(view, state, id, cards.back());
  }
  return cards;
}

CityAffairs affairs_of(const Rules& rules, const State& state, const Forecast& forecast,
                       const City& city) {
  const Output output = forecast.output_of(rules, city.id);
  CityAffairs affairs{
      .building = city.building,
      .turns_to_grow = turns_to_grow(rules, state, city, output.food),
      .starving = output.food < 0,
      .temper = forecast.at_finances.cities[city.id].temper,
      .output = output,
      .mood = mood_of(rules, forecast.at_finances, forecast.at_finances.cities[city.id]),
      .queued = count_of(city.queue),
      .rally = city.rally,
      .flip_risks = View(rules, state, city.owner).flip_risks(city)};
  if (city.building) {
    affairs.turns_to_build = turns_to_build(rules, state, city, *city.building, output.shields);
  }
  return affairs;
}

std::vector<CityMarker> city_markers(const View& view, const State& state,
                                     const Forecast& forecast) {
  std::vector<CityMarker> markers;
  for (const SeenCity& seen : view.known_cities()) {
    markers.push_back({seen.id, seen.name, seen.owner, seen.at, seen.size,
                       tier_of(view.rules(), seen.size), seen.capital, seen.walls, seen.culture,
                       seen.culture_rate});
    if (const City* own = view.city(seen.id)) {
      markers.back().own = affairs_of(view.rules(), state, forecast, *own);
    }
  }
  return markers;
}

UnitAffairs affairs_of(const Rules& rules, const State& state, const Unit& unit) {
  UnitAffairs affairs{.moves = unit.moves,
                      .full_moves = full_moves(rules, state, unit.owner, unit.type),
                      .activity = unit.activity,
                      .job = unit.job,
                      .needs_orders = unit.needs_orders(),
                      .duty = unit.duty,
                      .carrier = unit.carrier};
  affairs.goal = unit.road_end;
  if (unit.activity == Activity::going && !unit.route.empty()) affairs.goal = unit.route.back();
  if (unit.activity == Activity::working) {
    affairs.turns_of_work = turns_of_work(rules, state, unit, *unit.job);
  }
  return affairs;
}

/// The best defender, or else the first that is not cargo.
UnitId top_of_stack(const Rules& rules, const State& state, Point at) {
  if (const Unit* defender = best_defender(rules, state, at, at)) return defender->id;
  return *std::ranges::find_if(state.occupants[at].units,
                               [&](UnitId id) { return !state.units[id].carrier; });
}

std::vector<UnitMarker> unit_markers(const View& view, const State& state) {
  const Rules& rules = view.rules();
  std::vector<UnitMarker> markers;
  for (const Unit& unit : state.units) {
    if (!view.sees(unit.at) || (unit.carrier && unit.owner != view.player())) continue;
    markers.push_back({.id = unit.id,
                       .type = unit.type,
                       .owner = unit.owner,
                       .at = unit.at,
                       .rank = unit.rank,
                       .hit_points = unit.hit_points,
                       .most_hit_points = rules.ranks[unit.rank].hit_points,
                       .fortified = unit.activity == Activity::fortified,
                       .on_top = unit.id == top_of_stack(rules, state, unit.at)});
    if (unit.owner == view.player()) markers.back().own = affairs_of(rules, state, unit);
  }
  return markers;
}

Realm realm_of(const View& view, const State& state, const Budget& budget) {
  const Player& me = view.me();
  Realm realm{.government = me.government,
              .gold = me.gold,
              .rates = me.rates,
              .budget = budget,
              .age = age_of(view.rules(), me),
              .techs = me.techs,
              .science = me.research.science,
              .goal = me.goal,
              .revolution = me.revolution,
              .governments = view.government_choices()};
  for (const TechId tech : view.tech_choices()) {
    realm.choices.push_back(
        {tech, tech_cost(view.rules(), state, view.player(), tech),
         turns_to_learn(view.rules(), state, view.player(), tech, budget.science)});
    if (tech == me.research.tech) realm.research = realm.choices.back();
  }
  return realm;
}

}  // namespace

Snapshot snapshot_of(const Rules& rules, const State& state, PlayerId player) {
  const View view(rules, state, player);
  const Forecast forecast = forecast_for(rules, state, player);
  return {.player = player,
          .my_turn = view.my_turn(),
          .turn = state.turn,
          .year = year_of(rules, state.turn),
          .turn_limit = rules.calendar.turn_limit,
          .shape = view.shape(),
          .map = known_map(view),
          .players = player_cards(view, state),
          .cities = city_markers(view, state, forecast),
          .units = unit_markers(view, state),
          .realm = realm_of(view, state, forecast.budget),
          .events = view.me().events,
          .captured = view.captured_city(),
          .winner = state.winner,
          .treaties = view.treaties(),
          .offers = view.offers(),
          .vote = state.vote,
          .ballot = view.me().ballot,
          .sightings = view.me().sightings};
}

}  // namespace limes::empire
