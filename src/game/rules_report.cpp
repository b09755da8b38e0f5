#include "game/rules_report.hpp"

#include <fmt/format.h>

#include "base/schema/paths.hpp"
#include "game/missions.hpp"
#include "game/save.hpp"

namespace limes::game {
namespace {

/// It rises when a mod must be written differently.
constexpr int rules_version = 1;

/// Imported rules carry these, and nobody knows what they mean.
constexpr std::array<std::string_view, 1> uninterpreted{"empire.borders.multiplier"};

void list_fields(const schema::Type& type, const std::string& path,
                 std::vector<FieldReport>& fields) {
  if (type.kind == schema::Kind::optional) return list_fields(*type.element, path, fields);
  if (type.element != nullptr && !type.element->members.empty()) {
    return list_fields(*type.element, schema::path_with(path, "*"), fields);
  }
  for (const schema::Member& member : type.members) {
    list_fields(*member.type, schema::path_with(path, member.name), fields);
  }
  if (!type.members.empty()) return;
  fields.push_back({path, std::ranges::find(uninterpreted, path) == uninterpreted.end()});
}

}  // namespace

Result<RulesReport> report_on_rules(const RuleFolders& folders) {
  // A fault outside the overlays is found under each of them, and is told once.
  std::vector<std::string> faults;
  const auto note = [&](const Error& error) {
    for (const std::string_view line : lines_of(error.text)) {
      if (std::ranges::find(faults, line) == faults.end()) faults.emplace_back(line);
    }
  };

  for (const std::string_view overlay : overlay_names) read_rules(folders, overlay).map_error(note);
  if (const Result<Rules> rules = read_rules(folders, "siege")) {
    for (const std::string& name : scenario_names(folders, "siege")) {
      siege::read_scenario(rules->siege, *find_scenario(folders, "siege", name)).map_error(note);
    }
  }
  if (const Result<Rules> rules = read_rules(folders, "city")) {
    list_missions(folders, rules->city).map_error(note);
  }
  if (!faults.empty()) return fail(fmt::format("{}", fmt::join(faults, "\n")));

  RulesReport report{rules_version, save_format};
  list_fields(schema::type_of<Rules>(), "", report.fields);
  return report;
}

}  // namespace limes::game
