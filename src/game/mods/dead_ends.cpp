#include "game/mods/dead_ends.hpp"

#include <fmt/core.h>

#include "empire/rules/dead_ends.hpp"

namespace limes::game {
namespace {

/// Why no city of a generated world can have it, and what to do, or nothing.
std::optional<std::string_view> why_lacking(const empire::Rules& rules, empire::ResourceId id) {
  const empire::Resource& resource = rules.resources[id];
  if (resource.kind == empire::ResourceKind::bonus) {
    return R"(is a bonus, which is never connected; make its `kind` "strategic")";
  }
  if (!empire::lies_on_any_terrain(rules, id)) {
    return "lies on no terrain; add it to a terrain's `resources`";
  }
  return std::nullopt;
}

template <class Row>
void check_materials_exist(const empire::Rules& rules, const Row& row, Faults& faults) {
  for (const empire::ResourceId id : row.resources) {
    if (const std::optional<std::string_view> why = why_lacking(rules, id)) {
      faults.expect(false, row.resources,
                    fmt::format(R"(means that it can never be built, as "{}" {})",
                                rules.resources[id].key, *why));
    }
  }
}

void check_unit_is_offered(const empire::Rules& rules, const empire::UnitType& unit,
                           Faults& faults) {
  if (unit.built_by && unit.built_by->empty()) return;
  check_materials_exist(rules, unit, faults);
  if (!empire::is_replaced_at_once(rules, unit)) return;
  faults.expect(false, unit.replaced_by,
                fmt::format(R"(means that it can never be built, as "{}" needs nothing more; )"
                            "give that a later `tech`",
                            rules.units[*unit.replaced_by].key));
}

}  // namespace

void check_buildable(const empire::Rules& rules, Faults& faults) {
  for (const empire::UnitType& unit : rules.units) check_unit_is_offered(rules, unit, faults);
  for (const empire::Improvement& improvement : rules.improvements) {
    check_materials_exist(rules, improvement, faults);
    faults.expect(!empire::needs_itself(rules, improvement), improvement.needs,
                  "leads round in a circle, so it can never be built; take one need away");
  }
  if (std::ranges::count(rules.victories, empire::Victory::project) == 0) return;
  for (const empire::Part& part : rules.parts) check_materials_exist(rules, part, faults);
  faults.expect(std::ranges::any_of(rules.improvements, &empire::Improvement::project), rules.parts,
                "can never be built; give an improvement `project = true`");
}

void check_buildable(const city::Rules& rules, Faults& faults) {
  const auto foods = std::ranges::count_if(rules.goods, &city::Good::food);
  const auto gods = std::ranges::count(rules.services, city::Need::gods, &city::Service::meets);
  const auto expect_enough = [&](const int& needed, std::int64_t there_are) {
    faults.expect(needed <= there_are, needed,
                  fmt::format("means that it can never be built; ask for {} at most", there_are));
  };
  for (const city::HouseLevel& level : rules.houses) {
    expect_enough(level.needs.food_kinds, foods);
    expect_enough(level.needs.gods, gods);
    for (const city::GoodId ware : level.needs.wares) {
      faults.expect(rules.goods[ware].at_market(), level.needs.wares,
                    fmt::format(R"(means that it can never be built, as no market sells "{}"; )"
                                "give that `ware = true`",
                                rules.goods[ware].key));
    }
  }
}

}  // namespace limes::game
