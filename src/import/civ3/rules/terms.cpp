#include "empire/borders/culture.hpp"
#include "empire/turn/turn.hpp"
#include "import/civ3/rules/draft.hpp"

namespace limes::import::civ3 {
namespace {

using empire::Victory;

constexpr int longest_game = 10'000;
constexpr int furthest_year = 100'000;
constexpr int turns_after_the_end = 100;

/// In the order of their switches.
constexpr std::array switched_victories{Victory::domination, Victory::project, Victory::diplomacy,
                                        Victory::conquest, Victory::culture};

void convert_calendar(const Entry& options, empire::CalendarRules& calendar) {
  constexpr int spans = 7;
  constexpr std::array parts_of_year{1, 12, 52};
  calendar.parts_of_year = parts_of_year[options.figure(24, 0, 2)];
  calendar.first_year = options.figure(36, -furthest_year, furthest_year);
  calendar.turn_limit = options.figure(44, 1, longest_game);
  calendar.eras.clear();
  for (int span = 0; span < spans; ++span) {
    calendar.eras.push_back(
        {options.figure(48 + 4 * span, 0, 1000), options.figure(76 + 4 * span, 0, 1000)});
  }
  calendar.eras.push_back({.years_per_turn = 1});
  options.keep_number("starting_month", 28, 1);
  options.keep_number("starting_week", 32, 1);
}

/// A save counts its turns from 1, and may stand on a date that its calendar does not reach.
void catch_up(const Entry& options, const Present& present, empire::Rules& rules) {
  empire::CalendarRules& calendar = rules.calendar;
  calendar.eras.insert(calendar.eras.begin(), {.turns = 1});
  const int elapsed = empire::year_of(rules, present.turn) - calendar.first_year;
  calendar.first_year =
      options.fitted(std::int64_t{present.year} - elapsed, -furthest_year, furthest_year);
}

bool can_be_won_by(const empire::Rules& rules, Victory victory) {
  const auto has_a = [&](bool empire::Improvement::*effect) {
    return std::ranges::any_of(rules.improvements, effect);
  };
  if (victory == Victory::project) {
    return !rules.parts.empty() && has_a(&empire::Improvement::project);
  }
  return victory != Victory::diplomacy || has_a(&empire::Improvement::council);
}

void convert_victories(const std::optional<Goals>& goals, Draft& draft) {
  empire::Rules& rules = draft.rules;
  std::erase_if(rules.victories, [&](Victory victory) {
    const auto* bit = std::ranges::find(switched_victories, victory);
    if (bit == switched_victories.end()) return false;
    if (goals && !goals->switches[bit - switched_victories.begin()]) return true;
    draft.report.note(victory == Victory::project ? "import-left-out-space-race"
                                                  : "import-left-out-diplomatic-victory",
                      !can_be_won_by(rules, victory));
    return !can_be_won_by(rules, victory);
  });
}

void convert_goals(const Entry& options, const Goals& goals) {
  empire::Rules& rules = options.draft.rules;
  rules.victory.city_culture = options.fitted(goals.city_culture, 1, empire::most_culture);
  rules.victory.land_percent = options.fitted(goals.land_percent, 1, 100);
  rules.victory.population_percent = options.fitted(goals.population_percent, 1, 100);
  for (empire::WorldSize& size : rules.sizes) {
    size.culture_goal = options.fitted(goals.realm_culture, 1, empire::most_culture);
  }
  for (const Ability& option :
       std::initializer_list<Ability>{{5, "option_traits"},
                                      {6, "option_linked_starts"},
                                      {7, "option_respawning"},
                                      {8, "option_keep_seed"},
                                      {9, "option_fast_production"},
                                      {10, "option_city_elimination"},
                                      {11, "option_regicide"},
                                      {12, "option_mass_regicide"},
                                      {13, "option_victory_locations"},
                                      {14, "option_capture_the_flag"},
                                      {15, "option_cultural_conversions"}}) {
    options.keep_flag(option.field, goals.switches[option.bit]);
  }
}

/// The original lets a game go on once it is decided. Here that takes a game that is still open.
void reopen(const Present& present, Draft& draft) {
  draft.rules.victories = {Victory::time};
  int& limit = draft.rules.calendar.turn_limit;
  limit = std::max(limit, present.turn + turns_after_the_end);
  draft.report.note("import-left-out-victories-of-a-decided-game");
}

}  // namespace

void convert_terms(const File& file, const Setting& setting, Draft& draft) {
  empire::Rules& rules = draft.rules;
  const Record& game = file.only("GAME");
  const Entry options{game.after_list(8, 4), draft, "", "GAME"};
  rules.borders.model = empire::BorderModel::civ3;
  rules.victory.culture_percent = 100;
  convert_calendar(options, rules.calendar);
  convert_victories(setting.goals, draft);
  if (setting.goals) convert_goals(options, *setting.goals);
  options.keep_number("victory_point_limit", 5304 + 4 * count_of(setting.playable));
  if (!setting.barbarians) banish_barbarians(rules);
  if (setting.world_size) rules.start.size = row_nearest(rules.sizes, *setting.world_size);
  if (!setting.present) return;

  const Present& present = *setting.present;
  rules.start.difficulty = row_nearest(rules.difficulties, present.difficulty);
  catch_up(options, present, rules);
  if (present.won || present.turn >= rules.calendar.turn_limit) reopen(present, draft);
}

}  // namespace limes::import::civ3
