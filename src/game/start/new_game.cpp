#include "game/start/new_game.hpp"

#include <fmt/core.h>

#include "base/schema/type_of.hpp"
#include "game/guide/scenario.hpp"
#include "game/save.hpp"
#include "game/start/missions.hpp"

namespace limes::game {
namespace {

/// A choice that the mode would ignore is a mistake, and must not pass in silence.
Result<> check_choices(const Setup& setup, std::string_view mode) {
  const bool has_empire = setup.mode == Mode::campaign || setup.mode == Mode::empire;
  const bool is_city = setup.mode == Mode::city;
  const std::array<std::pair<bool, std::string_view>, 10> needless{{
      {setup.players && !has_empire, "number of players"},
      {setup.humans && !has_empire, "number of humans"},
      {setup.difficulty && setup.mode == Mode::siege, "difficulty"},
      {setup.land && !has_empire, "kind of land"},
      {setup.civilization && !has_empire, "civilization"},
      {setup.size && setup.mode == Mode::siege, "size"},
      {setup.scenario && setup.mode == Mode::empire, "scenario"},
      {setup.climate && !is_city, "climate"},
      {setup.funds && !is_city, "funds"},
      {setup.invasions && !is_city, "invasions"},
  }};
  for (const auto& [given, choice] : needless) {
    if (given) return fail(fmt::format("{} mode has no {} to choose", mode, choice));
  }
  return {};
}

Result<Game> new_empire(Rules rules, const Setup& setup) {
  const bool campaign = setup.mode == Mode::campaign;
  empire::Setup world{.seed = setup.seed, .size = setup.size, .players = setup.players};
  world.humans = setup.humans.value_or(world.humans);
  world.difficulty = setup.difficulty;
  world.land = setup.land;
  world.civilization = setup.civilization;
  world.sieges = campaign;
  Result<empire::State> empire = empire::start(rules.empire, world);
  if (!empire) return pass_on(empire);
  Game game{.mode = setup.mode, .rules = std::move(rules), .empire = std::move(*empire)};
  if (campaign) game.campaign.emplace();
  return game;
}

Result<Game> new_siege(Rules rules, const RuleFolders& folders, const Setup& setup) {
  Result<siege::State> siege = find_scenario(folders, "siege", setup.scenario.value_or("sandbox"))
                                   .and_then([&](const SourceFile& file) {
                                     return siege::read_scenario(rules.siege, file, setup.seed);
                                   });
  if (!siege) return pass_on(siege);
  return Game{.mode = Mode::siege, .rules = std::move(rules), .siege = std::move(*siege)};
}

}  // namespace

Result<Game> new_game(const RuleFolders& folders, const Setup& setup) {
  const std::string& mode = schema::name_of(setup.mode);
  if (Result<> sensible = check_choices(setup, mode); !sensible) return pass_on(sensible);
  Result<Rules> rules = read_rules(folders, mode);
  if (!rules) return pass_on(rules);

  if (setup.mode == Mode::city) return new_mission(std::move(*rules), folders, setup);
  if (setup.mode == Mode::siege) return new_siege(std::move(*rules), folders, setup);
  if (setup.scenario) return new_guided_campaign(std::move(*rules), folders, setup);
  return new_empire(std::move(*rules), setup);
}

Result<Game> new_city(Rules rules, const city::Scenario& scenario) {
  Result<city::State> city = city::start(rules.city, scenario);
  if (!city) return pass_on(city);
  return Game{.mode = Mode::city,
              .rules = std::move(rules),
              .city = std::move(*city),
              .scenario = scenario};
}

Result<Game> restarted(const Game& game) {
  if (!game.scenario) return fail("this game does not hold its own beginning");
  Result<Game> again = new_city(game.rules, *game.scenario);
  if (!again) return again;
  again->mission = game.mission;
  // The scenario came in a save, and nothing has judged it until now.
  if (const Result<> sound = check_game(*again); !sound) return pass_on(sound);
  return again;
}

}  // namespace limes::game
