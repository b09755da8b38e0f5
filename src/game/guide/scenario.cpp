#include "game/guide/scenario.hpp"

#include "base/schema/toml.hpp"
#include "empire/borders/territory.hpp"
#include "empire/cities/citizens.hpp"
#include "empire/cities/founding.hpp"
#include "empire/diplomacy/relations.hpp"
#include "empire/state/sight.hpp"
#include "empire/units/roster.hpp"
#include "game/campaign/charter.hpp"
#include "game/campaign/towns.hpp"
#include "game/campaign/year.hpp"
#include "game/guide/steps.hpp"
#include "game/save.hpp"

namespace limes::game {
namespace {

constexpr empire::PlayerId neighbour{1};

/// The pupil knows the land this far to each side of the road, and no hut there holds a surprise.
constexpr int charted_radius = 4;

/// The tiles from the pupil's start to the prize.
using Highroad = std::vector<Point>;

void check_guided_scenario(const Rules& rules, const GuidedScenario& scenario, Faults& faults) {
  faults.within(scenario.world.gold, 0, 100'000);
  faults.within(scenario.prize.distance, 3, 10);
  faults.within(scenario.prize.size, 2, 12);
  faults.within(scenario.prize.years, 1, 50);
  check_army(rules.empire, scenario.prize.garrison, faults);
  check_army(rules.empire, scenario.army, faults);
  check_steps(scenario.steps, faults);
}

bool is_easy_going(const empire::Rules& rules, const empire::State& empire, Point at) {
  const empire::Terrain& terrain = rules.terrains[empire.world[at].terrain];
  return terrain.is_land() && terrain.allows_cities;
}

/// The straight line that keeps clear of the rivals, and has the most land round it.
Result<Highroad> survey_highroad(const empire::Rules& rules, const empire::State& empire,
                                 int length) {
  const empire::MapShape& shape = empire.world.shape;
  const auto first = std::ranges::find(empire.units, pupil, &empire::Unit::owner);
  if (first == empire.units.end()) return fail("a guided campaign must start with a settler");
  Highroad best;
  int most_land = 0;
  for (const Point way : empire::compass::edges) {
    Highroad road;
    int land = 0;
    bool clear = true;
    for (int step = 0; step <= length && clear; ++step) {
      const std::optional<Point> at = shape.step(first->at, way * step);
      clear = at.has_value();
      if (!at) break;
      road.push_back(*at);
      for (const Point near : shape.neighbours(*at)) {
        clear = clear && empire.holder_of(near).value_or(pupil) == pupil;
        if (is_easy_going(rules, empire, near)) ++land;
      }
    }
    if (clear && land > most_land) {
      best = std::move(road);
      most_land = land;
    }
  }
  if (best.empty()) return fail("this world has no room for the guide's walled town");
  return best;
}

void lay_highroad(const empire::Rules& rules, empire::State& empire, const Highroad& road) {
  for (const Point at : road) {
    if (!is_easy_going(rules, empire, at)) {
      empire::change_terrain(rules, empire, at, rules.world.fertile);
      empire.world[at].resource.reset();
      empire.world[at].lake = false;
    }
    empire.world[at].road = true;
    for (const Point near : empire.world.shape.within(at, charted_radius)) {
      empire.world[near].hut = false;
    }
  }
}

/// The rivals hold still while the guide lasts, so each has its capital from the first.
void settle_rivals(const empire::Rules& rules, empire::State& empire) {
  for (const empire::PlayerId rival : empire.players.ids()) {
    const auto first = std::ranges::find(empire.units, rival, &empire::Unit::owner);
    if (rival == pupil || first == empire.units.end()) continue;
    if (empire.players[rival].cities.empty()) empire::found_city(rules, empire, rival, first->at);
  }
}

/// Only its streets live through these years, while the world stands at its first turn.
empire::CityId build_up_prize(Game& game, const PrizeTown& prize, Point site) {
  const empire::Rules& rules = game.rules.empire;
  empire::State& empire = *game.empire;
  for (const empire::TechId tech : prize.techs) empire.players[neighbour].techs.add(tech);
  empire::City& city = empire.cities[empire::found_city(rules, empire, neighbour, site)];
  match_towns_to_cities(game);

  Town& town = *game.campaign->town_of(city.id);
  empire::resize_city(rules, empire, city, prize.size);
  for (int year = 0; year < prize.years; ++year) {
    grant_charter(game, city, town);
    finish_year(game.rules, town);
    town.year = Year::running;
  }
  for (const empire::ImprovementId improvement : prize.improvements) {
    city.improvements.push_back({improvement, empire::year_of(rules, empire.turn)});
  }
  grant_charter(game, city, town);
  match_towns_to_cities(game);
  for (const empire::UnitGift& part : prize.garrison) {
    for (int count = 0; count < part.count; ++count) {
      const empire::UnitId guard =
          empire::add_unit(rules, empire, neighbour, part.unit, site, rules.war.recruit);
      empire.units[guard].set_activity(empire::Activity::fortified);
    }
  }
  empire::recompute_borders(rules, empire);
  return city.id;
}

void brief_pupil(Game& game, const GuidedWorld& world, const Highroad& road) {
  const empire::Rules& rules = game.rules.empire;
  empire::State& empire = *game.empire;
  empire.players[pupil].gold = world.gold;
  for (const empire::TechId tech : world.techs) empire.players[pupil].techs.add(tech);
  for (const Point at : road) {
    empire::reveal(rules, empire, pupil, empire.world.shape.within(at, charted_radius));
  }
  empire::meet(rules, empire, pupil, neighbour, road.back());
  empire.players[pupil].events.clear();
}

Result<Game> prepare_guided(Rules rules, GuidedScenario scenario, const Setup& setup) {
  const GuidedWorld& world = scenario.world;
  Result<empire::State> empire = empire::start(rules.empire, {.seed = world.seed,
                                                              .size = world.size,
                                                              .players = world.players,
                                                              .difficulty = world.difficulty,
                                                              .sieges = true});
  if (!empire) return pass_on(empire);
  empire->random = Random(setup.seed);
  const Result<Highroad> road = survey_highroad(rules.empire, *empire, scenario.prize.distance);
  if (!road) return pass_on(road);
  lay_highroad(rules.empire, *empire, *road);
  settle_rivals(rules.empire, *empire);

  Game game{.rules = std::move(rules), .empire = std::move(*empire), .campaign = Campaign{}};
  game.guide = Guide{.steps = std::move(scenario.steps),
                     .prize = build_up_prize(game, scenario.prize, road->back()),
                     .camp = (*road)[1],
                     .army = std::move(scenario.army)};
  brief_pupil(game, world, *road);
  follow_guide(game);
  if (const Result<> sound = check_game(game); !sound) return pass_on(sound);
  return game;
}

}  // namespace

Result<GuidedScenario> read_guided_scenario(const Rules& rules, const SourceFile& file) {
  const auto judge = [&](const GuidedScenario& read, Faults& faults) {
    check_guided_scenario(rules, read, faults);
  };
  return read_toml<GuidedScenario>({file}, judge, Catalog::of(rules));
}

Result<Game> new_guided_campaign(Rules rules, const RuleFolders& folders, const Setup& setup) {
  if (setup.size || setup.players || setup.humans || setup.difficulty || setup.land ||
      setup.civilization) {
    return fail("a guided campaign has its own world and players");
  }
  Result<GuidedScenario> scenario =
      find_scenario(folders, "campaign", *setup.scenario).and_then([&](const SourceFile& file) {
        return read_guided_scenario(rules, file);
      });
  if (!scenario) return pass_on(scenario);
  return prepare_guided(std::move(rules), std::move(*scenario), setup);
}

}  // namespace limes::game
