#include "game/defence/stronghold.hpp"

#include "game/defence/board.hpp"
#include "game/defence/companies.hpp"
#include "siege/design/draft.hpp"

namespace limes::game {
namespace {

/// An order that the town has outgrown, such as a station that is now built over, is passed over.
siege::Battle following(const Rules& rules, const StandingOrders& orders, siege::Battle battle) {
  const siege::Terms terms{.defence = siege::Means{}};
  siege::Draft draft(rules.siege, terms, std::move(battle));
  if (draft.take_side(siege::Side::defence)) {
    for (const Fitting& fitting : orders.fittings) draft.add_work(fitting.kind, fitting.at);
    for (const Station& station : orders.stations) {
      draft.add_troop(station.troop, {.at = station.at, .sally = station.sally});
    }
  }
  return draft.battle();
}

}  // namespace

siege::Means means_of_defence(const Rules& rules, const city::State& streets) {
  siege::Means means{.works = siege::full_means(rules.siege, siege::Side::defence).works};
  std::erase_if(means.works, [&](Id<siege::WorkKind> kind) {
    const std::optional<city::TypeId> building = building_for(rules, kind);
    if (!building) return rules.siege.works[kind].form != siege::WorkForm::oil;
    return streets.charter.withheld.contains(*building);
  });
  // Oil has no building for a charter to withhold, and so waits for the other works.
  const auto is_built = [&](Id<siege::WorkKind> kind) {
    return building_for(rules, kind).has_value();
  };
  if (std::ranges::none_of(means.works, is_built)) means.works.clear();
  return means;
}

siege::Battle stronghold_of(const Rules& rules, const city::State& streets,
                            const StandingOrders& orders, std::vector<siege::Company> units) {
  const Rect anchor = city::anchor_of(rules.city, streets)->footprint;
  siege::Battle battle{.board = board_of(rules, streets, anchor),
                       .defenders = {.companies = std::move(units)}};
  for (const city::Defenders& post : city::defenders_of(rules.city, streets)) {
    battle.defenders.companies.push_back(company_of(rules, post));
  }
  return following(rules, orders, std::move(battle));
}

Checked<siege::Battle> stronghold_of(const Game& game, std::optional<empire::CityId> town) {
  const Rules& rules = game.rules;
  const city::State& streets = game.streets_of(town);
  if (!city::anchor_of(rules.city, streets)) return refuse("game-nothing-to-defend");
  std::vector<siege::Company> units;
  if (town) {
    const Point site = game.empire->cities[*town].at;
    units = companies_of(rules, empire::defenders_at(rules.empire, *game.empire, site, site),
                         siege::Side::defence);
  }
  return stronghold_of(rules, streets, game.orders_of(town), std::move(units));
}

StandingOrders orders_for(const Rules& rules, const siege::Battle& battle) {
  StandingOrders orders;
  for (const siege::Work& work : battle.board.works) {
    if (rules.siege.works[work.kind].form != siege::WorkForm::oil) continue;
    orders.fittings.push_back({work.kind, work.footprint.corner()});
  }
  for (const siege::Post& post : battle.defenders.posts) {
    orders.stations.push_back(
        {battle.defenders.companies[post.company].troop, post.at, post.sally});
  }
  return orders;
}

city::AttackResult toll_of(const Rules& rules, const city::State& streets, StandingOrders& orders,
                           const siege::State& siege) {
  const siege::Report report = siege::report_of(rules.siege, siege);
  city::AttackResult result{.repelled = report.outcome == siege::Outcome::held};

  const std::vector<city::Defenders> posts = city::defenders_of(rules.city, streets);
  std::size_t company = report.defenders.size() - posts.size();
  for (const city::Defenders& post : posts) {
    result.fallen.push_back({post.post, post.company.men - report.defenders[company++]});
  }

  for (const Id<siege::Work> id : report.destroyed) {
    const siege::Work& work = siege.board().works[id];
    const Point at = work.footprint.corner();
    std::erase_if(orders.fittings, [&](const Fitting& fitting) { return fitting.at == at; });
    if (rules.siege.works[work.kind].form != siege::WorkForm::oil) result.ruined.push_back(at);
  }
  return result;
}

void keep_for_replay(Game& game, SiegeRecord record) {
  game.replays.add(std::move(record));
  if (count_of(game.replays) > game.rules.campaign.assault.replays_kept) {
    game.replays.remove(game.replays.begin()->id);
  }
}

}  // namespace limes::game
