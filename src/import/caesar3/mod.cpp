#include <fmt/format.h>

#include "import/caesar3/caesar3.hpp"
#include "import/caesar3/formats/model.hpp"
#include "import/caesar3/formats/numbering.hpp"
#include "import/caesar3/names.hpp"
#include "import/common/report.hpp"

namespace limes::import::caesar3 {
namespace {

constexpr int clearing_row = 9;

/// The game takes a step of 0 as 1, and spreads nothing further than six tiles.
std::string appeal_line(const BuildingRow& row) {
  return fmt::format("appeal = {{ value = {}, step = {}, step_size = {}, range = {} }}\n",
                     row.desirability, std::max(1, row.step), row.step_size,
                     std::clamp(row.range, 0, 6));
}

/// A fort's cost is in the row of its kind, and its desirability in one that all forts share.
const BuildingRow& appeal_row(const Model& model, int row) {
  const bool is_fort =
      row == type::legionary_fort || row == type::javelin_fort || row == type::cavalry_fort;
  return model.buildings[is_fort ? type::fort : row];
}

/// The number of workers can change, but not whether a building has any.
std::string building_tables(const city::Rules& rules, const Model& model, Report& report) {
  std::string toml;
  int needless_posts = 0;
  int missing_posts = 0;
  for (const BuildingName& name : building_names()) {
    const BuildingRow& row = model.buildings[name.type];
    toml += fmt::format("\n[buildings.{}]\ncost = {}\n", name.key, row.cost);
    toml += appeal_line(appeal_row(model, name.type));
    if (rules.buildings[type_named(rules, name.type).value()].posts > 0) {
      toml += fmt::format("posts = {}\n", std::max(1, row.workers));
      missing_posts += row.workers < 1 ? 1 : 0;
    } else {
      needless_posts += row.workers > 0 ? 1 : 0;
    }
  }
  report.count("import-left-out-workers-of-unstaffed-buildings", needless_posts);
  report.count("import-left-out-workplaces-without-workers", missing_posts);
  return toml;
}

std::string needs_lines(const HouseRow& row) {
  std::vector<std::string> wares;
  for (const auto& [wanted, key] : {std::pair{row.pottery, "pottery"},
                                    {row.furniture, "furniture"},
                                    {row.oil, "oil"},
                                    {row.wine, "wine"}}) {
    if (wanted > 0) wares.push_back(fmt::format(R"("{}")", key));
  }
  std::string lines = fmt::format("needs.wares = [{}]\n", fmt::join(wares, ", "));
  for (const auto& [key, value] : {std::pair{"water", row.water},
                                   {"food_kinds", row.food_kinds},
                                   {"gods", row.gods},
                                   {"entertainment", row.entertainment},
                                   {"education", row.education},
                                   {"medicine", row.health},
                                   {"baths", row.baths},
                                   {"barber", row.barber},
                                   {"wine_sources", row.wine}}) {
    lines += fmt::format("needs.{} = {}\n", key, value);
  }
  return lines;
}

/// Desirability is always within ±100, so a threshold beyond that is as good as one at it.
std::string house_table(std::string_view key, const HouseRow& row, const BuildingRow& site) {
  return fmt::format(
      "\n[houses.{}]\ndecline_at = {}\ngrow_at = {}\ncapacity = {}\nprosperity = {}\n"
      "tax_multiplier = {}\n{}{}",
      key, std::clamp(row.decline_at, -100, 100), std::clamp(row.grow_at, -100, 100), row.capacity,
      row.prosperity, row.tax_multiplier, appeal_line(site), needs_lines(row));
}

}  // namespace

Result<Mod> import_model(const city::Rules& rules, std::string_view file) {
  if (const Result<> named = check_names(rules); !named) return pass_on(named);
  const Result<Model> model = read_model(file);
  if (!model) return pass_on(model);

  Report report;
  std::string toml = "# Made from a Caesar III balance table.\n";
  toml += fmt::format("\n[layout]\nclearing_cost = {}\n", model->buildings[clearing_row].cost);
  toml += building_tables(rules, *model, report);
  for (int level = 0; level < level_count; ++level) {
    toml += house_table(rules.houses[city::LevelId{level}].key, model->houses[level],
                        model->buildings[type::first_house + level]);
  }
  report.note("import-left-out-rows-of-natives-and-ruins");
  Mod mod{std::move(toml), std::move(report.lines)};
  for (const BuildingName& name : building_names()) {
    mod.costs.emplace_back(type_named(rules, name.type).value(), model->buildings[name.type].cost);
  }
  return mod;
}

}  // namespace limes::import::caesar3
