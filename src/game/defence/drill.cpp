#include "game/defence/drill.hpp"

#include "empire/units/strength.hpp"
#include "game/defence/companies.hpp"
#include "game/defence/stronghold.hpp"
#include "game/undo.hpp"

namespace limes::game {
namespace {

/// The army that the town expects next, or with none due, the emperor's first.
std::vector<siege::Company> likely_army(const Rules& rules, const city::State& streets) {
  const int now = city::months_passed(rules.city, streets);
  const city::Invasion* next = nullptr;
  for (const city::Invasion& invasion : streets.region.invasions) {
    if (invasion.month > now && (next == nullptr || invasion.month < next->month)) next = &invasion;
  }
  return army_of(rules, next != nullptr ? city::attack_of(rules.city, streets, *next)
                                        : city::emperors_attack(rules.city, streets));
}

/// In a campaign it is of the best attackers that the town's own realm knows how to raise.
std::vector<siege::Company> likely_army(const Game& game, empire::CityId town) {
  const empire::Rules& rules = game.rules.empire;
  const empire::City& city = game.empire->cities[town];
  const empire::UnitType& best =
      *std::ranges::max_element(rules.units, {}, [&](const empire::UnitType& type) {
        return !type.sails && game.empire->players[city.owner].knows(type.tech) ? type.attack : 0;
      });
  if (best.attack == 0) return {};
  const int garrison = count_of(empire::defenders_at(rules, *game.empire, city.at, city.at));
  const std::vector<empire::Fighter> army(
      game.rules.campaign.assault.drill_units_per_defender * std::max(1, garrison),
      {.type = rules.units.id_of(best),
       .hit_points = rules.ranks[rules.war.recruit].hit_points,
       .strength = best.attack * empire::full_strength});
  return companies_of(game.rules, army, siege::Side::attack);
}

siege::Terms terms_of_drill(const Game& game, std::optional<empire::CityId> town) {
  const city::State& streets = game.streets_of(town);
  siege::Terms terms{.attack = siege::full_means(game.rules.siege, siege::Side::attack),
                     .defence = means_of_defence(game.rules, streets)};
  if (!town) terms.attack->suggested = likely_army(game.rules, streets);
  return terms;
}

std::optional<Id<siege::Work>> same_work_on(const siege::Board& board, const siege::Work& work) {
  for (const Id<siege::Work> id : board.works.ids()) {
    if (board.works[id].kind == work.kind && board.works[id].footprint == work.footprint) return id;
  }
  return std::nullopt;
}

}  // namespace

Checked<Drill> Drill::of(const Game& game, std::optional<empire::CityId> town) {
  return stronghold_of(game, town).map([&](siege::Battle&& battle) {
    // They are given and not hired, so that they keep their units' strength.
    if (town) battle.attackers.companies = likely_army(game, *town);
    return Drill(game, town, std::move(battle));
  });
}

Drill::Drill(const Game& game, std::optional<empire::CityId> town, siege::Battle battle)
    : town_(town),
      design_(std::move(battle)),
      state_(siege::begin(game.rules.siege, design_, terms_of_drill(game, town))) {}

siege::State Drill::manned(const Rules& rules) const {
  siege::Battle battle = design_;
  siege::post_garrison(rules.siege, battle, std::nullopt);
  return siege::begin(rules.siege, std::move(battle), state_.terms);
}

Checked<> Drill::play(const Rules& rules, const siege::Command& command) {
  if (Checked<> legal = siege::check(rules.siege, state_, command); !legal) return legal;
  if (siege::side_edited(command)) {
    siege::apply(rules.siege, state_, command);
    remember(std::exchange(design_, state_.battle));
    return {};
  }
  if (state_.cycle == 0) state_ = manned(rules);
  siege::apply(rules.siege, state_, command);
  if (state_.cycle == 0 && !state_.ending) rewind(rules);
  return {};
}

void Drill::follow_edit(const Game& game) {
  remember(std::nullopt);
  take_in_defences(game);
}

void Drill::follow_undo(const Game& game) {
  earlier_.pop_back();
  take_in_defences(game);
}

bool Drill::undo_attack(const Rules& rules) {
  if (!earlier_.back()) return false;
  design_ = std::move(*earlier_.back());
  earlier_.pop_back();
  rewind(rules);
  return true;
}

void Drill::remember(std::optional<siege::Battle> design) {
  if (earlier_.size() == most_orders_undone) earlier_.erase(earlier_.begin());
  earlier_.push_back(std::move(design));
}

void Drill::rewind(const Rules& rules) {
  state_ = siege::begin(rules.siege, design_, state_.terms);
}

void Drill::take_in_defences(const Game& game) {
  Checked<siege::Battle> battle = stronghold_of(game, town_);
  if (!battle) return;
  battle->attackers = design_.attackers;
  battle->retreat = design_.retreat;
  for (siege::Post& post : battle->attackers.posts) {
    if (post.target) post.target = same_work_on(battle->board, design_.board.works[*post.target]);
  }
  design_ = std::move(*battle);
  rewind(game.rules);
}

}  // namespace limes::game
