#include "game/start/missions.hpp"

#include <fmt/format.h>

#include "city/ground/mission.hpp"
#include "game/start/new_game.hpp"

namespace limes::game {
namespace {

constexpr std::string_view sandbox_key = "sandbox";

struct KeyedMission {
  std::string key;
  city::Mission mission;
};

/// The missions with maps that read cleanly, in order, and the faults of any file that does not.
std::vector<KeyedMission> read_missions(const RuleFolders& folders, const city::Rules& rules,
                                        std::vector<std::string>& faults) {
  std::vector<KeyedMission> missions;
  for (const std::string& key : scenario_names(folders, "city")) {
    Result<city::Mission> read = city::read_mission(rules, *find_scenario(folders, "city", key));
    if (!read) faults.push_back(read.error().text);
    if (read && read->map) missions.push_back({key, std::move(*read)});
  }
  std::ranges::stable_sort(missions, {},
                           [](const KeyedMission& each) { return each.mission.order; });
  return missions;
}

Result<city::Mission> find_mission(const RuleFolders& folders, const city::Rules& rules,
                                   std::string_view key) {
  return find_scenario(folders, "city", key).and_then([&](const SourceFile& file) {
    return city::read_mission(rules, file);
  });
}

std::optional<std::string> mission_after(const RuleFolders& folders, const city::Rules& rules,
                                         std::string_view key) {
  // A fault in another mission's file does not stop this one.
  std::vector<std::string> faults;
  const std::vector<KeyedMission> all = read_missions(folders, rules, faults);
  const auto here = std::ranges::find(all, key, &KeyedMission::key);
  if (all.end() - here < 2) return std::nullopt;
  return std::next(here)->key;
}

std::vector<std::string> keys_of_raids(const city::Mission& mission) {
  std::vector<std::string> keys;
  for (const city::Raids& raids : mission.raids) keys.push_back(raids.key);
  return keys;
}

Result<city::Scenario> set_scenario(const city::Rules& rules, const city::Mission& mission,
                                    const Setup& setup) {
  if (setup.size || setup.climate || setup.funds || setup.invasions) {
    return fail("a mission has its own size, climate, funds and invasions");
  }
  return city::scenario_of(rules, mission);
}

Result<city::Scenario> chosen_scenario(const city::Rules& rules, const city::Mission& mission,
                                       const Setup& setup) {
  const int side = setup.size.value_or(city::Landscape{}.side);
  if (side < city::shortest_generated_side || side > city::longest_side) {
    return fail("a city's size " +
                Faults::out_of_range(side, city::shortest_generated_side, city::longest_side));
  }
  city::Raids raids;
  if (setup.invasions) {
    const auto chosen = mission.raids.find(*setup.invasions);
    if (!chosen) {
      return fail(fmt::format(R"(the invasions cannot be "{}"{})", *setup.invasions,
                              suggestion(*setup.invasions, keys_of_raids(mission))));
    }
    raids = mission.raids[*chosen];
  }
  city::Landscape landscape = city::random_landscape(setup.seed, side);
  landscape.climate = setup.climate.value_or(mission.town.climate);
  city::Scenario scenario = city::scenario_on(rules, mission, landscape, raids);
  scenario.funds = setup.funds.value_or(scenario.funds);
  return scenario;
}

MissionEntry entry_of(const city::Rules& rules, const KeyedMission& keyed) {
  const city::Scenario scenario = city::scenario_of(rules, keyed.mission);
  return {.key = keyed.key,
          .name = scenario.name,
          .briefing = scenario.briefing,
          .veteran = keyed.mission.veteran,
          .climate = scenario.climate,
          .funds = scenario.funds,
          .goals = scenario.goals,
          .invasions = count_of(scenario.region.invasions),
          .picture = city::picture_of(scenario)};
}

}  // namespace

Result<MissionList> list_missions(const RuleFolders& folders, const city::Rules& rules) {
  std::vector<std::string> faults;
  MissionList list;
  for (const KeyedMission& keyed : read_missions(folders, rules, faults)) {
    list.missions.push_back(entry_of(rules, keyed));
  }
  if (!faults.empty()) return fail(fmt::format("{}", fmt::join(faults, "\n")));

  const Result<city::Mission> sandbox = find_mission(folders, rules, sandbox_key);
  if (!sandbox) return pass_on(sandbox);
  list.sandbox = {city::Landscape{}.side, sandbox->town.climate, sandbox->town.funds,
                  keys_of_raids(*sandbox)};
  return list;
}

Result<Game> new_mission(Rules rules, const RuleFolders& folders, const Setup& setup) {
  const std::string key = setup.scenario.value_or(std::string(sandbox_key));
  Result<city::Mission> mission = find_mission(folders, rules.city, key);
  if (!mission) return pass_on(mission);
  Result<city::Scenario> scenario = mission->map ? set_scenario(rules.city, *mission, setup)
                                                 : chosen_scenario(rules.city, *mission, setup);
  if (!scenario) return pass_on(scenario);

  // A mission's map is painted by now, so the seed only throws its dice.
  scenario->seed = setup.seed;
  if (setup.difficulty) {
    const int levels = count_of(rules.city.difficulties);
    if (*setup.difficulty < 1 || *setup.difficulty > levels) {
      return fail("a city's difficulty " + Faults::out_of_range(*setup.difficulty, 1, levels));
    }
    scenario->difficulty = Id<city::Difficulty>{*setup.difficulty - 1};
  }

  MissionRecord record{.key = key, .lessons = std::move(mission->lessons)};
  if (mission->map) record.next = mission_after(folders, rules.city, key);
  Result<Game> game = new_city(std::move(rules), *scenario);
  if (game) game->mission = std::move(record);
  return game;
}

}  // namespace limes::game
