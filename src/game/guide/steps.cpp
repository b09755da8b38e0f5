#include "game/guide/steps.hpp"

#include "city/layout/layout.hpp"
#include "empire/borders/culture.hpp"
#include "empire/borders/territory.hpp"
#include "empire/diplomacy/relations.hpp"
#include "empire/units/roster.hpp"
#include "game/campaign/charter.hpp"
#include "game/campaign/towns.hpp"
#include "game/guide/tasks.hpp"

namespace limes::game {
namespace {

constexpr int most_asked = 100'000;

/// A town is founded with a highway, which is not to count as the pupil's own work.
void adopt_home(Game& game) {
  Guide& guide = *game.guide;
  const auto& cities = game.empire->players[pupil].cities;
  if (guide.home || cities.empty()) return;
  guide.home = cities.front();
  const city::State& streets = game.streets_of(guide.home);
  for (const city::Lot lot : streets.lots.cells) {
    const std::optional<city::TypeId> type = city::type_on(game.rules.city, lot);
    for (GuideStep& step : guide.steps) {
      if (std::ranges::count(step.lesson.build, type) > 0) ++step.lesson.count;
    }
  }
}

void favour_home(Game& game, const Favour& favour) {
  const empire::Rules& rules = game.rules.empire;
  empire::State& empire = *game.empire;
  empire::City& city = empire.cities[*game.guide->home];
  if (favour.take_over) city::apply(game.rules.city, game.streets_of(city.id), city::TakeOver{});
  if (favour.improvement && !city.has(*favour.improvement)) {
    city.improvements.push_back({*favour.improvement, empire::year_of(rules, empire.turn)});
    const empire::Item given = empire::ImprovementItem{*favour.improvement};
    std::erase(city.queue, given);
    if (city.building == given) city.building.reset();
    grant_charter(game, city, *game.campaign->town_of(city.id));
    match_towns_to_cities(game);
  }
  empire::add_culture(city, favour.culture);
  empire::recompute_borders(rules, empire);
}

void grant_favour(Game& game, const Favour& favour) {
  if (favour == Favour{}) return;
  if (home_town(game) != nullptr) favour_home(game, favour);
  const empire::City* prize = unwon_prize(game);
  if (favour.war && prize != nullptr && !game.empire->are_fighting(pupil, prize->owner)) {
    empire::declare_war(game.rules.empire, *game.empire, prize->owner, pupil);
  }
}

void begin_next_step(Game& game) {
  Guide& guide = *game.guide;
  if (++guide.step == count_of(guide.steps)) return game.guide.reset();
  grant_favour(game, present_step(guide).favour);
}

/// Those who replace the fallen join what is left of the army, so that it stays one stack.
void muster_army(Game& game) {
  Guide& guide = *game.guide;
  const empire::Rules& rules = game.rules.empire;
  empire::State& empire = *game.empire;
  if (!needs_army(present_step(guide)) || guide.mustered == empire.turn) return;
  Point at = guide.camp;
  const std::vector<empire::UnitId> veterans = guide_card(game)->units;
  if (guide.mustered && !veterans.empty()) {
    const Point there = empire.units[veterans.front()].at;
    if (rules.terrains[empire.world[there].terrain].is_land()) at = there;
  }
  if (empire.holder_of(at).value_or(pupil) != pupil) return;
  guide.mustered = empire.turn;
  for (const empire::UnitGift& part : guide.army) {
    const auto serving = std::ranges::count_if(empire.units, [&](const empire::Unit& unit) {
      return unit.owner == pupil && unit.type == part.unit;
    });
    for (auto count = serving; count < part.count; ++count) {
      empire::add_unit(rules, empire, pupil, part.unit, at, rules.war.trained);
    }
  }
}

/// They are sent off before they can ever move.
void disperse_barbarians(const empire::Rules& rules, empire::State& empire) {
  std::vector<empire::UnitId> raiders;
  for (const empire::Unit& unit : empire.units) {
    if (unit.owner == empire.barbarians) raiders.push_back(unit.id);
  }
  for (const empire::UnitId id : raiders) empire::remove_unit(rules, empire, id);
}

}  // namespace

void follow_guide(Game& game) {
  if (!game.guide) return;
  const empire::Player& player = game.empire->players[pupil];
  if (game.empire->winner || !player.alive || !player.human) return game.guide.reset();
  disperse_barbarians(game.rules.empire, *game.empire);
  adopt_home(game);
  while (game.guide && is_step_over(game)) begin_next_step(game);
  if (game.guide) muster_army(game);
}

void obey(Game& game, const GuideOrder& order) {
  if (order.dismiss) return game.guide.reset();
  begin_next_step(game);
}

Checked<> check_against_guide(const Game& game, const empire::Command& command) {
  const auto* disband = std::get_if<empire::Disband>(&command);
  if (!game.guide || game.guide->home || disband == nullptr) return {};
  const empire::UnitType& type = game.rules.empire.units[game.empire->units[disband->unit].type];
  if (type.founds_cities) return refuse("game-guide-needs-settler");
  return {};
}

bool has_favoured_since(const Game& game, int step) {
  if (!game.guide) return true;
  const auto steps = game.guide->steps.begin();
  return std::any_of(steps + step + 1, steps + game.guide->step + 1, [](const GuideStep& begun) {
    return begun.favour != Favour{} || needs_army(begun);
  });
}

void check_steps(const std::vector<GuideStep>& steps, Faults& faults) {
  if (!faults.expect(!steps.empty(), steps, "must not be empty")) return;
  faults.expect(steps.front().favour == Favour{}, steps.front().favour,
                "cannot come with the first step");
  for (const GuideStep& step : steps) {
    faults.expect(!step.key.empty(), step.key, "is missing");
    faults.within(step.favour.culture, 0, most_asked);
    faults.within(step.lesson.count, 1, most_asked);
    if (!step.site) continue;
    faults.within(step.site->x, -city::longest_side, city::longest_side);
    faults.within(step.site->y, -city::longest_side, city::longest_side);
    faults.within(step.site->width, 1, city::longest_side);
    faults.within(step.site->height, 1, city::longest_side);
  }
}

void check_army(const empire::Rules& rules, const std::vector<empire::UnitGift>& army,
                Faults& faults) {
  constexpr int most_of_a_kind = 100;
  for (const empire::UnitGift& part : army) {
    faults.within(part.count, 1, most_of_a_kind);
    faults.expect(!rules.units[part.unit].sails, part.unit, "must go by land");
  }
}

void check_guide(const Game& game, Faults& faults) {
  const Guide& guide = *game.guide;
  if (!faults.expect(game.campaign.has_value(), guide, "belongs only in a campaign")) return;
  check_steps(guide.steps, faults);
  check_army(game.rules.empire, guide.army, faults);
  faults.within(guide.step, 0, count_of(guide.steps) - 1);
  const empire::World& world = game.empire->world;
  faults.expect(world.shape.contains(guide.camp) &&
                    game.rules.empire.terrains[world[guide.camp].terrain].is_land(),
                guide.camp, "is not on land");
}

}  // namespace limes::game
