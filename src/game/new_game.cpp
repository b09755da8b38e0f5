#include "game/new_game.hpp"

#include <fmt/core.h>

#include "base/schema/type_of.hpp"

namespace limes::game {
namespace {

/// A choice that the mode would ignore is a mistake, and must not pass in silence.
Result<> check_choices(const Setup& setup, std::string_view mode) {
  const bool has_empire = setup.mode == Mode::campaign || setup.mode == Mode::empire;
  const std::array<std::pair<bool, std::string_view>, 7> needless{{
      {setup.players && !has_empire, "number of players"},
      {setup.humans && !has_empire, "number of humans"},
      {setup.difficulty && !has_empire, "difficulty"},
      {setup.land && !has_empire, "kind of land"},
      {setup.civilization && !has_empire, "civilization"},
      {setup.size && setup.mode == Mode::siege, "size"},
      {setup.scenario && setup.mode != Mode::siege && *setup.scenario != "sandbox", "scenario"},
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

Result<Game> new_sandbox(Rules rules, const Setup& setup) {
  const int side = setup.size.value_or(city::Landscape{}.side);
  if (side < city::shortest_generated_side || side > city::longest_side) {
    return fail("a city's size " +
                Faults::out_of_range(side, city::shortest_generated_side, city::longest_side));
  }
  const city::Scenario scenario =
      city::make_scenario(rules.city, city::random_landscape(setup.seed, side));
  return new_city(std::move(rules), scenario);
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

  if (setup.mode == Mode::city) return new_sandbox(std::move(*rules), setup);
  if (setup.mode == Mode::siege) return new_siege(std::move(*rules), folders, setup);
  return new_empire(std::move(*rules), setup);
}

Result<Game> new_city(Rules rules, const city::Scenario& scenario) {
  Result<city::State> city = city::start(rules.city, scenario);
  if (!city) return pass_on(city);
  return Game{.mode = Mode::city, .rules = std::move(rules), .city = std::move(*city)};
}

}  // namespace limes::game
