#include "empire/borders/culture.hpp"
#include "empire/diplomacy/deals.hpp"
#include "empire/diplomacy/relations.hpp"
#include "empire/realm/effects.hpp"
#include "empire/realm/research.hpp"
#include "empire/turn/turn.hpp"
#include "empire/turn/victory.hpp"
#include "empire/turn/vote.hpp"
#include "empire/view/answers.hpp"
#include "empire/view/forecast.hpp"

namespace limes::empire {
namespace {

std::vector<Message> tech_gifts(const Rules& rules, TechId id) {
  std::vector<Message> gifts;
  const auto add_rows = [&](const auto& table, std::string_view message_id,
                            std::string_view family) {
    for (const auto& row : table) {
      if (row.tech == id) gifts.push_back(Message(message_id).term(family, row.key));
    }
  };
  add_rows(rules.units, "empire-gift-unit", "unit");
  add_rows(rules.improvements, "empire-gift-improvement", "improvement");
  add_rows(rules.governments, "empire-gift-government", "government");
  add_rows(rules.parts, "empire-gift-part", "part");
  for (const Resource& resource : rules.resources) {
    if (resource.revealed_by == id) {
      gifts.push_back(Message("empire-gift-resource").term("resource", resource.key));
    }
  }
  const Tech& tech = rules.techs[id];
  if (tech.bridges) gifts.emplace_back("empire-gift-bridges");
  if (tech.fortresses) gifts.emplace_back("empire-gift-fortresses");
  if (tech.forestry) gifts.emplace_back("empire-gift-forestry");
  if (tech.dry_irrigation) gifts.emplace_back("empire-gift-dry-irrigation");
  if (tech.safe_water == Depth::sea) gifts.emplace_back("empire-gift-safe-sea");
  if (tech.safe_water == Depth::ocean) gifts.emplace_back("empire-gift-safe-ocean");
  return gifts;
}

TechStatus status_for(const Rules& rules, const Player& player, TechId id) {
  if (player.knows(id)) return TechStatus::known;
  if (player.research.tech == id) return TechStatus::studying;
  return check_study(rules, player, id) ? TechStatus::open : TechStatus::locked;
}

std::vector<Measure> culture_measures(const Asking& asking) {
  const View view = asking.view();
  const int culture = culture_of(asking.state, asking.player);
  int best_rival = 0;
  for (const PlayerId contact : view.contacts()) {
    best_rival = std::max(best_rival, culture_of(asking.state, contact));
  }
  return {{Message("empire-measure-city-culture"), best_city_culture(asking.state, asking.player),
           view.city_culture_goal()},
          {Message("empire-measure-realm-culture"), culture, view.realm_culture_goal()},
          {Message("empire-measure-culture-lead"), culture,
           std::max(1, best_rival * asking.rules.victory.culture_lead)}};
}

std::vector<Measure> measures_of(const Asking& asking, Victory victory) {
  const Rules& rules = asking.rules;
  const State& state = asking.state;
  switch (victory) {
    case Victory::conquest: {
      const int rivals =
          static_cast<int>(std::ranges::count(state.players, false, &Player::barbarian)) - 1;
      const int living = state.civilization_count() - (state.players[asking.player].alive ? 1 : 0);
      return {{Message("empire-measure-rivals"), rivals - living, rivals}};
    }
    case Victory::domination: {
      const Census census = take_census(rules, state);
      return {{Message("empire-measure-land"), census.land_percent(asking.player),
               rules.victory.land_percent},
              {Message("empire-measure-population"), census.population_percent(asking.player),
               rules.victory.population_percent}};
    }
    case Victory::culture: return culture_measures(asking);
    case Victory::diplomacy: {
      const View view = asking.view();
      const auto friends = std::ranges::count_if(view.contacts(), [&](PlayerId id) {
        return would_back(rules, view.attitude_of(id), *view.score_of(id), view.me().score());
      });
      return {{Message("empire-measure-council"),
               wonder_effect(rules, state, asking.player, &Improvement::council), 1},
              {Message("empire-measure-friends"), static_cast<int>(friends),
               state.civilization_count() / 2}};
    }
    case Victory::project: {
      std::vector<Measure> parts;
      for (const PartId id : rules.parts.ids()) {
        parts.push_back({Message("empire-measure-part").term("part", rules.parts[id].key),
                         state.players[asking.player].parts[id], rules.parts[id].count});
      }
      return parts;
    }
    case Victory::time:
      return {{Message("empire-measure-turns"), state.turn, rules.calendar.turn_limit}};
  }
  return {};
}

}  // namespace

Checked<Answer> answer(const Asking& asking, const TechQuery& /*query*/) {
  const Rules& rules = asking.rules;
  const Player& player = asking.state.players[asking.player];
  const int science = forecast_for(rules, asking.state, asking.player).budget.science;
  TechTree tree{.path = path_to_goal(rules, player)};
  for (const TechId id : rules.techs.ids()) {
    tree.techs.push_back({.tech = id,
                          .status = status_for(rules, player, id),
                          .cost = tech_cost(rules, asking.state, asking.player, id),
                          .gifts = tech_gifts(rules, id)});
    if (!player.knows(id)) {
      tree.techs.back().turns = turns_to_learn(rules, asking.state, asking.player, id, science);
    }
  }
  return tree;
}

Checked<Answer> answer(const Asking& asking, const HistoryQuery& /*query*/) {
  History history;
  for (const PlayerId id : asking.state.players.ids()) {
    if (asking.view().score_of(id)) {
      history.players.push_back({id, asking.state.players[id].history});
    }
  }
  const int records = count_of(asking.state.players[asking.player].history);
  // An imported save has no records of the turns before it came.
  for (int turn = asking.state.turn - records + 1; turn <= asking.state.turn; ++turn) {
    history.years.push_back(year_of(asking.rules, turn));
  }
  return history;
}

Checked<Answer> answer(const Asking& asking, const VictoryQuery& /*query*/) {
  VictoryReport report{.cannot_launch = refusal_to(asking, Launch{}),
                       .cannot_call_vote = refusal_to(asking, CallVote{})};
  for (const Victory victory : asking.rules.victories) {
    report.victories.push_back({victory, measures_of(asking, victory)});
  }
  return report;
}

Checked<Answer> answer(const Asking& asking, const TradeQuery& query) {
  const Deal& deal = query.deal;
  const View view = asking.view();
  if (!asking.state.players.contains(deal.with) ||
      !are_contacts(asking.state, asking.player, deal.with)) {
    return refuse("empire-no-such-rival");
  }
  TradeTable table{view.can_give(deal.with), view.can_get(deal.with),
                   refusal_to(asking, Propose{deal})};
  if (view.is_human(deal.with) || !check_deal(asking.rules, asking.state, asking.player, deal)) {
    return table;
  }
  const int margin = view.their_margin(deal);
  table.gold_to_balance = margin <= 0 ? -margin : -view.gold_to_ask(deal.with, margin);
  return table;
}

}  // namespace limes::empire
