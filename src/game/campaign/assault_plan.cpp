#include "game/campaign/assault_plan.hpp"

#include "game/campaign/ground.hpp"
#include "game/campaign/year.hpp"
#include "game/defence/board.hpp"
#include "game/defence/companies.hpp"
#include "game/defence/stronghold.hpp"

namespace limes::game {
namespace {

/// The assault that an attack would begin, found by giving it to a copy of the empire.
Checked<empire::Assault> assault_begun_by(const Game& game, const empire::Attack& attack) {
  const empire::Rules& rules = game.rules.empire;
  empire::State supposed = *game.empire;
  const std::optional<empire::PlayerId> player = empire::whose_turn(supposed);
  if (!player) return refuse("game-over");
  const auto give = [&](const empire::Command& command) {
    return empire::check(rules, supposed, *player, command).map([&] {
      empire::apply(rules, supposed, *player, command);
    });
  };
  if (!supposed.world.shape.contains(attack.target)) return refuse("empire-off-the-map");
  if (const auto rival = empire::View(rules, supposed, *player).rival_at(attack.target)) {
    // It is refused when they are at war already.
    static_cast<void>(give(empire::DeclareWar{*rival}));
  }
  if (const Checked<> given = give(attack); !given) return pass_on(given);
  if (!supposed.assault) return refuse("game-not-a-siege");
  return std::move(*supposed.assault);
}

/// `left` holds the hit points that each siege left to each unit.
Prospects prospects_of(const std::vector<empire::Fighter>& fighters,
                       const std::vector<std::vector<int>>& left) {
  Prospects prospects{.units = count_of(fighters)};
  for (const empire::Fighter& fighter : fighters) prospects.hit_points += fighter.hit_points;
  int dead = 0;
  int kept = 0;
  for (const std::vector<int>& units : left) {
    for (const int hit_points : units) {
      kept += hit_points;
      if (hit_points == 0) ++dead;
    }
  }
  prospects.units_lost = divide_nearest(dead, count_of(left));
  prospects.hit_points_lost = prospects.hit_points - divide_nearest(kept, count_of(left));
  return prospects;
}

}  // namespace

siege::Battle muster_assault(const Game& game, const empire::Assault& assault, const Town& town) {
  const Rules& rules = game.rules;
  siege::Battle battle =
      stronghold_of(rules, town.streets, town.orders,
                    companies_of(rules, assault.defenders, siege::Side::defence));
  battle.attackers.companies = companies_of(rules, assault.attackers, siege::Side::attack);
  siege::Board& board = battle.board;
  std::stable_partition(board.works.begin(), board.works.end(), [&](const siege::Work& work) {
    return rules.siege.works[work.kind].form != siege::WorkForm::pit;
  });

  const Point side = side_facing(*game.empire, assault.city, assault.from);
  siege::post_garrison(rules.siege, battle, side);
  siege::post_attackers(rules.siege, battle, side);
  // The ground may have pushed them round to another side.
  Rect camp = siege::camp_on_side(board, side);
  for (const siege::Post& post : battle.attackers.posts) camp = covering(camp, Rect::cell(post.at));
  board.camp = camp;
  return battle;
}

siege::Terms terms_of_assault() {
  return {.attack = siege::Means{}};
}

Checked<> follow_plan(const Rules& rules, siege::Battle& battle, const AssaultPlan& plan) {
  siege::Battle seen = battle;
  seen.board = without_pits(rules, std::move(seen.board));
  for (const siege::Command& edit :
       {siege::Command(siege::AdoptPlan{battle.attackers.companies, plan.posts}),
        siege::Command(siege::SetRetreat{plan.retreat})}) {
    const siege::Preview made = siege::edit_battle(rules.siege, terms_of_assault(), seen, edit);
    if (made.refusal) return refuse(*made.refusal);
  }
  battle.attackers = std::move(seen.attackers);
  battle.retreat = seen.retreat;
  return {};
}

siege::State fight_out(const Rules& rules, siege::Battle battle, Seed seed) {
  battle.seed = seed;
  Random random(derive_seed(seed, 1));
  const int most = rules.campaign.assault.fortune_percent;
  for (const siege::Side side : {siege::Side::defence, siege::Side::attack}) {
    for (siege::Company& company : battle.army(side).companies) {
      const int fortune = random.between(100 - most, 100 + most);
      company.percent = std::clamp(scaled(company.percent, fortune, 100), 1, siege::most_percent);
    }
  }
  siege::State siege = siege::begin(rules.siege, std::move(battle));
  siege::run_to_end(rules.siege, siege);
  return siege;
}

empire::AssaultResult result_of(const Rules& rules, const empire::Assault& assault,
                                const siege::State& siege) {
  const siege::Report report = siege::report_of(rules.siege, siege);
  return {.taken = report.outcome == siege::Outcome::taken,
          .attackers = hit_points_left(rules, assault.attackers, report.attackers),
          .defenders = hit_points_left(rules, assault.defenders, report.defenders)};
}

Checked<Foreseen> foresee(const Game& game, const AssaultOrder& order) {
  if (!game.campaign) return refuse("game-wrong-mode");
  Checked<empire::Assault> assault = assault_begun_by(game, order.attack);
  if (!assault) return pass_on(assault);
  Town town = *game.campaign->town_of(assault->city);
  catch_up(game, town);

  siege::Battle battle = muster_assault(game, *assault, town);
  battle.board = without_pits(game.rules, std::move(battle.board));
  if (order.plan) {
    if (const Checked<> fits = follow_plan(game.rules, battle, *order.plan); !fits) {
      return pass_on(fits);
    }
  }
  return Foreseen{std::move(*assault), std::move(battle)};
}

AssaultEstimate estimate_of(const Rules& rules, const Foreseen& foreseen,
                            const Parallel& parallel) {
  const empire::Assault& assault = foreseen.assault;
  const int sieges = rules.campaign.assault.estimate_sieges;
  std::vector<empire::AssaultResult> results(sieges);
  parallel(results.size(), [&](std::size_t index) {
    const siege::State siege = fight_out(rules, foreseen.battle, static_cast<Seed>(index));
    results[index] = result_of(rules, assault, siege);
  });

  int taken = 0;
  std::vector<std::vector<int>> attackers;
  std::vector<std::vector<int>> defenders;
  for (empire::AssaultResult& result : results) {
    if (result.taken) {
      ++taken;
      std::ranges::fill(result.defenders, 0);
    }
    attackers.push_back(std::move(result.attackers));
    defenders.push_back(std::move(result.defenders));
  }
  AssaultEstimate estimate{.sieges = sieges,
                           .win_percent = percent(taken, sieges),
                           .attackers = prospects_of(assault.attackers, attackers),
                           .defenders = prospects_of(assault.defenders, defenders)};
  const std::vector<siege::Company>& garrison = foreseen.battle.defenders.companies;
  for (std::size_t index = assault.defenders.size(); index < garrison.size(); ++index) {
    estimate.townsmen += garrison[index].count;
  }
  return estimate;
}

}  // namespace limes::game
