#include "game/guide/tasks.hpp"

#include "empire/realm/research.hpp"
#include "game/guide/sites.hpp"

namespace limes::game {
namespace {

const Town* town_of_pupil(const Game& game, std::optional<empire::CityId> city) {
  const Town* town = city ? game.campaign->town_of(*city) : nullptr;
  return town != nullptr && town->owner == pupil ? town : nullptr;
}

template <class Test>
std::vector<empire::UnitId> units_of_pupil(const Game& game, Test test) {
  std::vector<empire::UnitId> found;
  for (const empire::Unit& unit : game.empire->units) {
    if (unit.owner == pupil && test(unit)) found.push_back(unit.id);
  }
  return found;
}

/// The pupil's largest stack of soldiers and engines.
std::vector<empire::UnitId> main_army(const Game& game) {
  std::vector<empire::UnitId> largest;
  for (const empire::Unit& leader : game.empire->units) {
    if (leader.owner != pupil) continue;
    std::vector<empire::UnitId> stack = game.empire->occupants[leader.at].units;
    std::erase_if(stack, [&](empire::UnitId id) {
      const empire::UnitType& type = game.rules.empire.units[game.empire->units[id].type];
      return type.attack == 0 && !type.engine;
    });
    if (stack.size() > largest.size()) largest = std::move(stack);
  }
  return largest;
}

/// What is left of a beaten army should wait for the next muster, and not attack again.
bool is_fit_to_storm(const Guide& guide, const std::vector<empire::UnitId>& army) {
  int whole = 0;
  for (const empire::UnitGift& part : guide.army) whole += part.count;
  return 2 * count_of(army) > whole;
}

bool army_is_at(const Game& game, const empire::City& prize) {
  const std::vector<empire::UnitId> army = main_army(game);
  return is_fit_to_storm(*game.guide, army) &&
         game.empire->world.shape.steps(game.empire->units[army.front()].at, prize.at) == 1;
}

std::vector<empire::UnitId> units_to_order(const Game& game, const GuideStep& step) {
  if (needs_army(step)) return main_army(game);
  std::vector<empire::UnitId> units = units_of_pupil(game, [&](const empire::Unit& unit) {
    if (step.task == Task::found_city) return game.rules.empire.units[unit.type].founds_cities;
    return step.task == Task::order_units && unit.needs_orders();
  });
  units.resize(std::min<std::size_t>(units.size(), 1));
  return units;
}

city::LessonView lesson_in(const Game& game, const Town& town, const GuideStep& step) {
  return city::review_lessons(game.rules.city, town.streets, {step.lesson}).front();
}

bool has_its_venue(const Game& game, Venue venue) {
  switch (venue) {
    case Venue::world: return true;
    case Venue::home:
    case Venue::defences: return home_town(game) != nullptr;
    case Venue::siege: return !game.replays.empty();
    case Venue::prize: return town_of_pupil(game, game.guide->prize) != nullptr;
  }
  return false;
}

bool is_task_done(const Game& game, const GuideStep& step) {
  const empire::State& empire = *game.empire;
  const empire::Player& realm = empire.players[pupil];
  const Town* home = home_town(game);
  const empire::City* prize = unwon_prize(game);
  switch (step.task) {
    case Task::read:
    case Task::read_report:
    case Task::read_claims:
    case Task::read_field: return false;
    case Task::found_city: return !realm.cities.empty();
    case Task::choose_item: return home == nullptr || empire.cities[home->city].building;
    case Task::choose_tech:
      return home == nullptr || realm.research.tech ||
             empire::tech_choices(game.rules.empire, realm).empty();
    case Task::order_units: return units_to_order(game, step).empty();
    case Task::lay_out: return home == nullptr || lesson_in(game, *home, step).done;
    case Task::earn_report: return home == nullptr || home->report;
    case Task::appoint_governor: return home == nullptr || home->streets.governor.focus;
    case Task::gain_culture:
      return home == nullptr || empire.cities[home->city].culture() >= step.culture;
    case Task::march: return prize == nullptr || army_is_at(game, *prize);
    case Task::storm: return prize == nullptr;
    case Task::settle_capture: return !empire.capture;
  }
  return false;
}

bool waits_for_turn(const Game& game, const GuideStep& step,
                    const std::vector<empire::UnitId>& units) {
  if (step.task == Task::earn_report || step.task == Task::gain_culture) return true;
  if (step.task == Task::lay_out) {
    return step.lesson.build.empty() && home_town(game)->year != Year::running;
  }
  if (needs_army(step) && !is_fit_to_storm(*game.guide, units)) return true;
  return std::ranges::any_of(units, [&](empire::UnitId id) {
    const empire::Unit& unit = game.empire->units[id];
    return unit.moves == 0 || unit.activity == empire::Activity::going;
  });
}

}  // namespace

const Town* home_town(const Game& game) {
  return town_of_pupil(game, game.guide->home);
}

const empire::City* unwon_prize(const Game& game) {
  const empire::CityId id = game.guide->prize;
  const auto& cities = game.empire->cities;
  return cities.contains(id) && cities[id].owner != pupil ? &cities[id] : nullptr;
}

bool is_step_over(const Game& game) {
  const GuideStep& step = present_step(*game.guide);
  return !has_its_venue(game, step.venue) || is_task_done(game, step);
}

std::optional<GuideCard> guide_card(const Game& game) {
  if (!game.guide) return std::nullopt;
  const Guide& guide = *game.guide;
  const GuideStep& step = present_step(guide);
  GuideCard card{.key = step.key,
                 .number = guide.step + 1,
                 .steps = count_of(guide.steps),
                 .task = step.task,
                 .venue = step.venue,
                 .prize = guide.prize,
                 .units = units_to_order(game, step)};
  if (const Town* prize = game.campaign->town_of(guide.prize)) {
    card.prize_name = prize->streets.name;
  }
  if (const Town* home = home_town(game)) {
    card.home = home->city;
    card.home_name = home->streets.name;
    card.build = lesson_in(game, *home, step).build;
    if (step.site && card.build) {
      const Point corner = home->streets.keep->corner() + step.site->corner();
      const Rect wanted{corner.x, corner.y, step.site->width, step.site->height};
      card.site = site_near(game.rules.city, home->streets, *card.build, wanted);
    }
  }
  card.waits_for_turn = !is_step_over(game) && waits_for_turn(game, step, card.units);
  return card;
}

}  // namespace limes::game
