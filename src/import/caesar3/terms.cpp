#include "import/caesar3/terms.hpp"

#include <fmt/core.h>

#include "import/caesar3/block.hpp"

namespace limes::import::caesar3 {
namespace {

/// A slot of the block's permissions, and one of our buildings that it governs.
struct Permission {
  int slot;
  std::string_view building;
};

constexpr auto permissions = std::to_array<Permission>({{1, "wheat_farm"},
                                                        {1, "vegetable_farm"},
                                                        {1, "fruit_farm"},
                                                        {1, "pig_farm"},
                                                        {4, "road"},
                                                        {5, "wall"},
                                                        {6, "aqueduct"},
                                                        {6, "reservoir"},
                                                        {6, "fountain"},
                                                        {7, "house_plot"},
                                                        {16, "garden"},
                                                        {17, "plaza"},
                                                        {18, "small_statue"},
                                                        {19, "clinic"},
                                                        {26, "prefecture"},
                                                        {28, "gate"},
                                                        {30, "temple_of_ceres"},
                                                        {30, "temple_of_neptune"},
                                                        {30, "temple_of_mercury"},
                                                        {30, "temple_of_mars"},
                                                        {30, "temple_of_venus"},
                                                        {32, "market"},
                                                        {33, "granary"},
                                                        {39, "engineer_post"},
                                                        {41, "forum"},
                                                        {42, "well"},
                                                        {45, "low_bridge"}});

IdSet<city::BuildingType> withheld_by(const city::Rules& rules, Bytes terms) {
  IdSet<city::BuildingType> withheld;
  for (const Permission& permission : permissions) {
    const auto type = rules.buildings.find(permission.building);
    if (type && terms.i16(block::permissions + 2 * permission.slot) == 0) withheld.add(*type);
  }
  return withheld;
}

city::Goals goals_of(Bytes terms) {
  city::Goals goals;
  if (terms.i16(block::open_play) != 0) return goals;
  const auto rating = [&](int index) {
    const bool applies = terms.u8(block::rating_goals_on + index) != 0;
    return applies ? terms.i32(block::rating_goals + 4 * index) : 0;
  };
  goals.ratings = {rating(0), rating(1), rating(2), rating(3)};
  if (terms.i32(block::population_goal_on) != 0) {
    goals.population = terms.i32(block::population_goal);
  }
  if (terms.i32(block::time_limit_on) != 0) goals.years = terms.i32(block::time_limit);
  return goals;
}

std::string briefing_of(Bytes terms) {
  const std::string description = terms.text(block::description, block::description_length);
  const std::string briefing = terms.text(block::briefing, block::briefing_length);
  return description + (description.empty() || briefing.empty() ? "" : "\n\n") + briefing;
}

/// No field of the editor takes more than six digits.
Result<> check_figures(const city::Scenario& scenario) {
  constexpr int most = 999'999;
  const city::Goals& goals = scenario.goals;
  const auto figures = std::to_array<std::pair<std::string_view, int>>(
      {{"funds", scenario.funds},
       {"rescue loan", scenario.rescue},
       {"population goal", goals.population},
       {"culture goal", goals.ratings.culture},
       {"prosperity goal", goals.ratings.prosperity},
       {"peace goal", goals.ratings.peace},
       {"favour goal", goals.ratings.favour},
       {"time limit", goals.years.value_or(0)}});
  for (const auto& [name, figure] : figures) {
    if (figure < 0 || figure > most) {
      return fail(fmt::format("it is corrupt: its {} cannot be {}", name, figure));
    }
  }
  return {};
}

/// Of a column of `i16`, the slots that do not hold the mark for an empty one.
int slots_in_use(Bytes terms, int column, int length, int empty) {
  int used = 0;
  for (int slot = 0; slot < length; ++slot) used += terms.i16(column + 2 * slot) != empty ? 1 : 0;
  return used;
}

int chance_events_allowed(Bytes terms) {
  constexpr int kinds = 7;
  int allowed = 0;
  for (int kind = 0; kind < kinds; ++kind) {
    allowed += terms.i32(block::chance_events + 4 * kind) != 0 ? 1 : 0;
  }
  return allowed;
}

}  // namespace

Result<> read_terms(const city::Rules& rules, Bytes terms, city::Scenario& scenario) {
  constexpr std::array climates{city::Climate::central, city::Climate::northern,
                                city::Climate::desert};
  const int climate = terms.u8(block::climate);
  if (climate >= count_of(climates)) {
    return fail(fmt::format("it is corrupt: there is no climate {}", climate));
  }
  scenario.climate = climates[climate];
  scenario.briefing = briefing_of(terms);
  scenario.start_year = terms.i16(block::start_year);
  scenario.funds = terms.i32(block::funds);
  scenario.rescue = terms.i32(block::rescue);
  scenario.goals = goals_of(terms);
  scenario.withheld = withheld_by(rules, terms);
  return check_figures(scenario);
}

std::vector<Message> terms_left_out(Bytes terms) {
  std::vector<Message> left_out;
  const auto count = [&](std::string_view id, int number) {
    if (number > 0) left_out.push_back(Message(id).number("count", number));
  };
  const auto list = [&](std::string_view id, int column) {
    count(id, slots_in_use(terms, column, block::list_length, 0));
  };
  const auto flag = [&](std::string_view id, int offset) {
    if (terms.i32(offset) != 0) left_out.emplace_back(id);
  };

  // Every scenario has a rank, and a layout of trade cities.
  left_out.emplace_back("import-left-out-trade-cities");
  left_out.emplace_back("import-left-out-rank-and-salary");
  list("import-left-out-requests", block::request_goods);
  list("import-left-out-invasions", block::invasion_kinds);
  list("import-left-out-price-changes", block::price_change_years);
  list("import-left-out-quota-changes", block::quota_change_years);
  count("import-left-out-chance-events", chance_events_allowed(terms));
  count("import-left-out-herds", slots_in_use(terms, block::herd_columns, 4, -1));
  count("import-left-out-fishing-grounds", slots_in_use(terms, block::fishing_columns, 8, -1));
  flag("import-left-out-earthquake", block::earthquake);
  flag("import-left-out-gladiator-revolt", block::gladiator_revolt);
  flag("import-left-out-change-of-emperor", block::change_of_emperor);
  flag("import-left-out-food-from-rome", block::rome_feeds_city);
  flag("import-left-out-survival-goal", block::survival_goal_on);
  flag("import-left-out-milestones", block::milestone_years);
  if (terms.i16(block::river_entry) != -1) left_out.emplace_back("import-left-out-shipping-lane");
  return left_out;
}

}  // namespace limes::import::caesar3
