#include "game/campaign/charter.hpp"

#include "city/governor/governor.hpp"
#include "empire/cities/improvements.hpp"

namespace limes::game {
namespace {

/// A city on a river outgrows the need for an aqueduct, and is not to go without baths for that.
bool has_or_outgrew(const empire::Rules& rules, const empire::City& city,
                    empire::ImprovementId id) {
  const int allowed = rules.improvements[id].allows_size;
  return city.has(id) || (allowed > 0 && city.greatest_size > allowed);
}

bool lacks_resource(const CharterRules& rules, const empire::City& city, city::TypeId building) {
  const std::optional<empire::ResourceId> resource = rules.worked_with[building];
  return resource && !city.resources.contains(*resource);
}

city::Charter charter_for(const Game& game, const empire::City& city) {
  const CharterRules& rules = game.rules.campaign.charter;
  city::Charter charter{.population_cap = city.size() * rules.people_per_size};
  for (const city::TypeId building : game.rules.city.buildings.ids()) {
    if (why_withheld(game, city, building)) charter.withheld.add(building);
    if (lacks_resource(rules, city, building)) charter.halted.add(building);
  }
  for (const city::Factor& factor : feelings_from_realm(game.rules, city)) {
    charter.sentiment += factor.value;
  }
  return charter;
}

/// One that finds no site is tried again next year.
void endow_improvements(const Rules& rules, const empire::City& city, Town& town) {
  for (const empire::Built& built : city.improvements) {
    const std::optional<city::TypeId> type = rules.campaign.charter.appears_as[built.improvement];
    if (!type || town.endowed.contains(built.improvement)) continue;
    if (city::endow(rules.city, town.streets, *type)) town.endowed.add(built.improvement);
  }
}

}  // namespace

void grant_charter(const Game& game, const empire::City& city, Town& town) {
  const CharterRules& rules = game.rules.campaign.charter;
  city::grant(town.streets, (city.greatest_size - town.granted_size) * rules.growth_grant);
  town.granted_size = city.greatest_size;
  city::set_charter(town.streets, charter_for(game, city));
  endow_improvements(game.rules, city, town);
}

std::optional<Message> why_withheld(const Game& game, const empire::City& city,
                                    city::TypeId building) {
  const empire::Rules& empire = game.rules.empire;
  const CharterRules& rules = game.rules.campaign.charter;
  const std::optional<empire::TechId> tech = rules.unlocked_by[building];
  if (!game.empire->players[city.owner].knows(tech)) {
    return Message("game-waits-for-tech").term("tech", empire.techs[*tech].key);
  }
  const std::optional<empire::ImprovementId> improvement = rules.opened_by[building];
  if (improvement && !has_or_outgrew(empire, city, *improvement)) {
    return Message("game-waits-for-improvement")
        .term("improvement", empire.improvements[*improvement].key);
  }
  if (game.rules.campaign.assault.works[building] &&
      !empire::has_a(empire, city, &empire::Improvement::walls)) {
    return Message("game-waits-for-walls");
  }
  if (lacks_resource(rules, city, building)) {
    return Message("game-waits-for-resource")
        .term("resource", empire.resources[*rules.worked_with[building]].key);
  }
  return std::nullopt;
}

std::vector<city::Factor> feelings_from_realm(const Rules& rules, const empire::City& city) {
  const SentimentTerms& terms = rules.campaign.charter.sentiment;
  const auto is_luxury = [&](empire::ResourceId id) {
    return rules.empire.resources[id].kind == empire::ResourceKind::luxury;
  };
  std::vector<city::Factor> factors;
  if (city.temper == empire::Temper::disorder) {
    factors.push_back({Message("game-charter-disorder"), terms.disorder});
  }
  if (city.resisters() > 0) {
    factors.push_back({Message("game-charter-resistance"), terms.resistance});
  }
  if (std::ranges::any_of(city.resources, is_luxury)) {
    factors.push_back({Message("game-charter-luxury"), terms.luxury});
  }
  return factors;
}

Checked<> check_grant(const Game& game, const Town& town, int gold) {
  const city::Finance& finance = town.streets.finance;
  const int held = game.empire->players[town.owner].gold;
  if (gold < 1 || gold > held) {
    return refuse(Message("game-grant-beyond-means").number("gold", held));
  }
  const int room = city::most_treasure / 2 - std::max(finance.treasury(), finance.this_year.grants);
  if (gold > room / game.rules.campaign.charter.denarii_for_gold) {
    return refuse("game-grant-too-large");
  }
  return {};
}

void grant_gold(Game& game, Town& town, int gold) {
  game.empire->players[town.owner].gold -= gold;
  city::grant(town.streets, gold * game.rules.campaign.charter.denarii_for_gold);
}

}  // namespace limes::game
