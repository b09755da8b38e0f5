#include "empire/cities/completion.hpp"

#include "empire/cities/citizens.hpp"
#include "empire/cities/improvements.hpp"
#include "empire/cities/production.hpp"
#include "empire/land/network.hpp"
#include "empire/realm/effects.hpp"
#include "empire/realm/research.hpp"
#include "empire/state/events.hpp"
#include "empire/turn/turn.hpp"
#include "empire/units/roster.hpp"

namespace limes::empire {
namespace {

void complete(const Rules& rules, State& state, City& city, UnitItem item) {
  const UnitType& type = rules.units[item.unit];
  const bool drilled = has_a(rules, city, &Improvement::barracks) ||
                       wonder_effect(rules, state, city.owner, &Improvement::realm_veterans) > 0;
  const RankId rank = type.is_soldier() && drilled ? rules.war.trained : rules.war.recruit;
  Unit& unit = state.units[add_unit(rules, state, city.owner, item.unit, city.at, rank)];
  if (city.rally) {
    // The way is found as it sets out.
    unit.activity = Activity::going;
    unit.route = {*city.rally};
  }
  resize_city(rules, state, city, city.size() - type.citizens);
  notify(state, city.owner, Tone::plain, city.at,
         Message("empire-unit-built").text("city", city.name).term("unit", type.key));
}

void raise_wonder(const Rules& rules, State& state, const City& city, ImprovementId id) {
  const Improvement& wonder = rules.improvements[id];
  state.wonders.push_back({id, city.id});
  for (const PlayerId other : state.players.ids()) {
    if (other == city.owner) continue;
    const bool met = state.players[other].stances[city.owner] != Stance::unmet;
    Message news = met ? about(rules, state, city.owner, "empire-wonder-built")
                       : Message("empire-wonder-built-afar");
    notify(state, other, Tone::plain, std::nullopt,
           std::move(news).term("improvement", wonder.key));
  }
  for (int granted = 0; granted < wonder.free_techs; ++granted) {
    const std::vector<TechId> choices = tech_choices(rules, state.players[city.owner]);
    const auto dearest =
        std::ranges::max_element(choices, {}, [&](TechId tech) { return rules.techs[tech].cost; });
    if (dearest != choices.end()) learn(rules, state, city.owner, *dearest);
  }
  for (City& rival : state.cities) drop_illegal_order(rules, state, rival);
}

void complete(const Rules& rules, State& state, City& city, ImprovementItem item) {
  const Improvement& improvement = rules.improvements[item.improvement];
  if (improvement.palace) {
    for (const CityId own : state.players[city.owner].cities) {
      remove_all(rules, state.cities[own], &Improvement::palace);
    }
  }
  city.improvements.push_back({item.improvement, year_of(rules, state.turn)});
  notify(state, city.owner, Tone::good, city.at,
         Message("empire-improvement-built")
             .text("city", city.name)
             .term("improvement", improvement.key));
  if (improvement.wonder) raise_wonder(rules, state, city, item.improvement);
  if (improvement.palace || improvement.second_seat || improvement.harbour) {
    refresh_network(rules, state, city.owner);
  }
  arrange_citizens(rules, state, city);
}

void complete(const Rules& rules, State& state, City& city, PartItem item) {
  ++state.players[city.owner].parts[item.part];
  notify(state, city.owner, Tone::good, city.at,
         Message("empire-part-built")
             .text("city", city.name)
             .term("part", rules.parts[item.part].key));
}

}  // namespace

void store_shields(const Rules& rules, State& state, City& city, int shields) {
  drop_illegal_order(rules, state, city);
  // Wealth was paid with the finances.
  if (city.building == Item{WealthItem{}}) return;
  city.shields += shields;
  if (!city.building) return;

  const Item item = *city.building;
  if (city.shields < cost_of(rules, state, city.owner, item) || lacks_citizens(rules, city, item)) {
    return;
  }
  city.shields = 0;
  city.hurried = false;
  city.building.reset();
  if (const auto* unit = std::get_if<UnitItem>(&item)) complete(rules, state, city, *unit);
  if (const auto* improvement = std::get_if<ImprovementItem>(&item)) {
    complete(rules, state, city, *improvement);
  }
  if (const auto* part = std::get_if<PartItem>(&item)) complete(rules, state, city, *part);
  take_next_order(rules, state, city);
}

}  // namespace limes::empire
