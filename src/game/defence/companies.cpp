#include "game/defence/companies.hpp"

namespace limes::game {
namespace {

Id<siege::TroopKind> troop_of(const Rules& rules, const empire::Fighter& fighter) {
  return *rules.siege.troops.find(rules.empire.units[fighter.type].troop);
}

int troops_per_hit_point(const Rules& rules, const empire::Fighter& fighter) {
  const AssaultRules& assault = rules.campaign.assault;
  return rules.siege.troops[troop_of(rules, fighter)].engine ? assault.engines_per_hit_point
                                                             : assault.troops_per_hit_point;
}

}  // namespace

std::vector<siege::Company> companies_of(const Rules& rules,
                                         const std::vector<empire::Fighter>& fighters,
                                         siege::Side side) {
  const AssaultRules& assault = rules.campaign.assault;
  std::vector<siege::Company> companies;
  for (const empire::Fighter& fighter : fighters) {
    const Id<siege::TroopKind> troop = troop_of(rules, fighter);
    const Mettle& mettle = assault.mettle[troop];
    const int strength =
        assault.base_percent + scaled(fighter.strength, assault.percent_per_point, 100);
    const int evened =
        scaled(strength, side == siege::Side::attack ? mettle.attack : mettle.defence, 100);
    companies.push_back({.troop = troop,
                         .count = fighter.hit_points * troops_per_hit_point(rules, fighter),
                         .percent = std::clamp(evened, 1, siege::most_percent)});
  }
  return companies;
}

std::vector<int> hit_points_left(const Rules& rules, const std::vector<empire::Fighter>& fighters,
                                 const std::vector<int>& survivors) {
  std::vector<int> hit_points;
  for (const empire::Fighter& fighter : fighters) {
    const int alive = survivors[hit_points.size()];
    hit_points.push_back(divide_up(alive, troops_per_hit_point(rules, fighter)));
  }
  return hit_points;
}

siege::Company company_of(const Rules& rules, const city::Defenders& post) {
  const int men = post.company.men;
  return {.troop = *rules.siege.troops.find(post.company.troop),
          .count = men,
          .percent = 100 + scaled(rules.campaign.assault.trained_percent, post.trained, men)};
}

std::vector<siege::Company> army_of(const Rules& rules, const city::Attack& attack) {
  std::vector<siege::Company> companies;
  for (const city::Company& company : city::companies_of(rules.city, attack)) {
    companies.push_back({.troop = *rules.siege.troops.find(company.troop), .count = company.men});
  }
  return companies;
}

}  // namespace limes::game
