#include "empire/borders/claims.hpp"
#include "empire/borders/culture.hpp"
#include "empire/cities/growth.hpp"
#include "empire/cities/hurrying.hpp"
#include "empire/cities/loyalty.hpp"
#include "empire/cities/mood.hpp"
#include "empire/cities/output.hpp"
#include "empire/cities/production.hpp"
#include "empire/land/yields.hpp"
#include "empire/state/events.hpp"
#include "empire/view/answers.hpp"
#include "empire/view/forecast.hpp"

namespace limes::empire {
namespace {

CulturePanel culture_panel(const Rules& rules, const City& city, int turn) {
  const int level = culture_level(city.culture(), rules.borders.factor);
  CulturePanel panel{.total = city.culture(),
                     .per_turn = culture_rate(rules, city, turn + 1),
                     .level = level,
                     .name = Id<CultureLevel>{level - 1}};
  const std::optional<std::int64_t> threshold = next_threshold(level, rules.borders.factor);
  if (!threshold || *threshold > most_culture) return panel;
  panel.next_threshold = static_cast<int>(*threshold);
  if (panel.per_turn > 0) {
    panel.turns_to_next = divide_up(*panel.next_threshold - panel.total, panel.per_turn);
  }
  return panel;
}

Plot plot_of(const Asking& asking, const City& city, Point at) {
  const View view = asking.view();
  if (!view.sees(at)) {
    return {at, tile_yield(asking.rules, view.me(), view.tile(at)),
            view.owner(at) ? PlotStatus::foreign : PlotStatus::unclaimed};
  }
  const auto is_pinned_here = [&](const Citizen& citizen) {
    return citizen.pinned && citizen.tile == at;
  };
  return {at, yield_for(asking.rules, asking.state, city, at), status_of(asking.state, city, at),
          std::ranges::any_of(city.citizens, is_pinned_here)};
}

std::vector<Plot> plots_of(const Asking& asking, const City& city, const Forecast& forecast) {
  std::vector<Plot> plots;
  for (const Point at : asking.state.world.shape.within(city.at, work_radius)) {
    if (!asking.view().explored(at)) continue;
    plots.push_back(plot_of(asking, city, at));
    plots.back().harvested =
        at == city.at || forecast.at_harvest.occupants[at].worked_by == city.id;
  }
  return plots;
}

std::vector<Message> warnings_of(const Asking& asking, const City& city, const CityPanel& panel) {
  std::vector<Message> warnings;
  if (panel.mood.riots()) warnings.emplace_back("empire-warning-disorder");
  if (city.resisters() > 0) {
    warnings.push_back(Message("empire-warning-resistance").number("citizens", city.resisters()));
  }
  for (const FlipRisk& risk : flip_risks(asking.rules, asking.state, city)) {
    constexpr int per_thousandth = certain_flip / 1000;
    warnings.push_back(about(asking.rules, asking.state, risk.rival, "empire-warning-defection")
                           .number("least", risk.least / per_thousandth)
                           .number("most", divide_up(risk.most, per_thousandth)));
  }
  if (panel.forecast.food < 0) warnings.emplace_back("empire-warning-hunger");
  if (city.boon.stunted) warnings.emplace_back("empire-warning-stunted");
  if (!may_grow(asking.rules, asking.state, city)) {
    warnings.emplace_back("empire-warning-size-limit");
  }
  if (city.building && lacks_citizens(asking.rules, city, *city.building)) {
    const UnitType& type = asking.rules.units[std::get<UnitItem>(*city.building).unit];
    warnings.push_back(Message("empire-warning-too-small")
                           .term("unit", type.key)
                           .number("size", type.citizens + 1));
  }
  return warnings;
}

Breakdown breakdown_of(const Rules& rules, const Forecast& forecast, const City& city,
                       const Output& output) {
  Breakdown parts;
  add_part(parts.food, "empire-part-tiles", output.gross.food);
  add_part(parts.food, "empire-part-eaten", -output.eaten);
  add_part(parts.shields, "empire-part-tiles", output.gross.shields);
  add_part(parts.shields, "empire-part-waste", -output.waste);
  const int sent = shields_from_streets(rules, city);
  add_part(parts.shields, "empire-part-requests", sent);
  const int change = output.shields - sent - (output.gross.shields - output.waste);
  add_part(parts.shields, change > 0 ? "empire-part-buildings" : "empire-part-disorder", change);
  add_part(parts.commerce, "empire-part-tiles", output.gross.commerce);
  add_part(parts.commerce, "empire-part-corruption", -output.corruption);
  const int gain =
      output.tax + output.science + output.luxury - (output.gross.commerce - output.corruption);
  add_part(parts.commerce,
           gain > 0 ? "empire-part-buildings-and-specialists" : "empire-part-disorder", gain);

  const MoodCauses causes =
      mood_causes(rules, forecast.at_finances, forecast.at_finances.cities[city.id]);
  add_part(parts.mood, "empire-part-born-content", causes.born_content);
  add_part(parts.mood, "empire-part-buildings", causes.buildings);
  add_part(parts.mood, "empire-part-police", causes.police);
  add_part(parts.mood, "empire-part-streets", causes.streets);
  add_part(parts.mood, "empire-part-hurrying", -causes.hurrying);
  add_part(parts.mood, "empire-part-weariness", -causes.weariness);
  add_part(parts.mood, "empire-part-foreigners", -causes.foreigners);
  add_part(parts.mood, "empire-part-joy", causes.joy);
  return parts;
}

}  // namespace

Checked<Answer> answer(const Asking& asking, const CityQuery& query) {
  const auto own = own_city(asking, query.city);
  if (!own) return pass_on(own);
  const Rules& rules = asking.rules;
  const State& state = asking.state;
  const City& city = **own;
  const Forecast forecast = forecast_for(rules, state, asking.player);
  const Output output = forecast.output_of(rules, city.id);
  const auto choice_of = [&](const Item& item) {
    return BuildChoice{item, cost_of(rules, state, city.owner, item),
                       turns_to_build(rules, state, city, item, output.shields)};
  };

  CityPanel panel{
      .city = city.id,
      .culture = culture_panel(rules, city, state.turn),
      .citizens = city.citizens,
      .mood = mood_of(rules, forecast.at_finances, forecast.at_finances.cities[city.id]),
      .keeps_order = city.keeps_order,
      .plots = plots_of(asking, city, forecast),
      .forecast = output,
      .tribute = city.boon.gold,
      .food = city.food,
      .food_box = food_box(rules, state, city),
      .turns_to_grow = turns_to_grow(rules, state, city, output.food),
      .shields = city.shields,
      .resources = city.resources,
      .rally = city.rally,
      .breakdown = breakdown_of(rules, forecast, city, output)};
  for (const Item& item : city.queue) {
    const int cost = cost_of(rules, state, city.owner, item);
    BuildChoice queued{item, cost};
    if (output.shields > 0 && cost > 0) queued.turns = divide_up(cost, output.shields);
    panel.queue.push_back(queued);
  }
  if (const auto price = hurry_price(rules, state, city)) panel.hurry = *price;
  panel.cannot_hurry = refusal_to(asking, Hurry{city.id});
  if (city.building) panel.building = choice_of(*city.building);
  for (const Item& item : build_choices(rules, state, city)) {
    panel.choices.push_back(choice_of(item));
  }
  for (const Built& building : city.improvements) {
    panel.improvements.push_back({building.improvement,
                                  culture_rate(rules, building, state.turn + 1),
                                  rules.improvements[building.improvement].upkeep});
  }
  panel.warnings = warnings_of(asking, city, panel);
  return panel;
}

}  // namespace limes::empire
