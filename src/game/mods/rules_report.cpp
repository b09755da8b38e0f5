#include "game/mods/rules_report.hpp"

#include <fmt/format.h>

#include "base/schema/paths.hpp"
#include "game/guide/scenario.hpp"
#include "game/mods/missing_looks.hpp"
#include "game/save.hpp"
#include "game/start/missions.hpp"

namespace limes::game {
namespace {

/// It rises when a mod must be written differently.
constexpr int rules_version = 1;

/// Imported rules carry these, and nobody knows what they mean.
constexpr std::array<std::string_view, 1> uninterpreted{"empire.borders.multiplier"};

/// Each of this table's rows is reported as a field.
constexpr std::string_view kept_fields = "empire.uninterpreted";

void list_fields(const schema::Type& type, const std::string& path,
                 std::vector<FieldReport>& fields) {
  if (path == kept_fields) return;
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

void list_kept_fields(const empire::Rules& rules, std::vector<FieldReport>& fields) {
  for (const empire::KeptField& kept : rules.uninterpreted) {
    fields.push_back({schema::path_with(std::string(kept_fields), kept.key), false});
  }
}

/// The keys of the rows of a scale's tables.
std::vector<std::string> row_keys_in(schema::Ref rules) {
  std::vector<std::string> keys;
  for (const schema::Member& member : rules.type->members) {
    const schema::Ref table = rules.field(member);
    for (std::size_t row = 0; member.type->is_table && row < table.extent(); ++row) {
      if (const std::string* key = schema::key_of(table.element(row))) keys.push_back(*key);
    }
  }
  return keys;
}

class FaultFinder {
 public:
  explicit FaultFinder(const RuleFolders& folders) : folders_(folders) {}

  /// A fault outside the overlays is found under each of them, and is told once.
  void note(std::string_view text, const std::vector<std::string>& excused_names = {}) {
    for (const std::string_view line : lines_of(text)) {
      const auto is_named = [&](const std::string& name) {
        return line.find(fmt::format(R"(cannot be "{}")", name)) != std::string_view::npos;
      };
      if (std::ranges::count(lines_, line) > 0 || std::ranges::any_of(excused_names, is_named)) {
        continue;
      }
      lines_.emplace_back(line);
    }
  }

  /// A scenario is tried by starting it, which is not safe under faulty rules. The base rules then
  /// stand in, and a name that only the mod has is let pass.
  template <class ScaleRules>
  void try_scenarios(const RulesReading& reading, const RulesReading& base,
                     ScaleRules Rules::*scale, std::string_view part) {
    if (reading.is_sound(part)) return try_under(reading.rules.*scale, {});
    if (!base.is_sound(part)) return;
    const std::vector<std::string> old_keys = row_keys_in(schema::ref_to(base.rules.*scale));
    std::vector<std::string> new_keys = row_keys_in(schema::ref_to(reading.rules.*scale));
    std::erase_if(new_keys,
                  [&](const std::string& key) { return std::ranges::count(old_keys, key) > 0; });
    try_under(base.rules.*scale, new_keys);
  }

  void try_guides(const Rules& rules) {
    for (const std::string& name : scenario_names(folders_, "campaign")) {
      const auto read = read_guided_scenario(rules, *find_scenario(folders_, "campaign", name));
      if (!read) note(read.error().text);
    }
  }

  const std::vector<std::string>& lines() const { return lines_; }

 private:
  void try_under(const siege::Rules& rules, const std::vector<std::string>& excused_names) {
    for (const std::string& name : scenario_names(folders_, "siege")) {
      const auto siege = siege::read_scenario(rules, *find_scenario(folders_, "siege", name));
      if (!siege) note(siege.error().text, excused_names);
    }
  }

  void try_under(const city::Rules& rules, const std::vector<std::string>& excused_names) {
    const Result<MissionList> missions = list_missions(folders_, rules);
    if (!missions) note(missions.error().text, excused_names);
  }

  const RuleFolders& folders_;
  std::vector<std::string> lines_;
};

}  // namespace

RulesReport report_on_rules(const RuleFolders& folders, const Scrutiny& scrutiny) {
  RulesReport report{rules_version, newest_format()};
  list_fields(schema::type_of<Rules>(), "", report.fields);

  FaultFinder finder(folders);
  for (const std::string_view overlay : overlay_names) {
    const RulesReading reading = read_all_rules(folders, overlay, &scrutiny);
    for (const std::string& mistake : reading.mistakes) finder.note(mistake);
    if (overlay == "campaign" && reading.mistakes.empty()) finder.try_guides(reading.rules);

    const auto base = [&] { return read_all_rules({folders.front()}, overlay); };
    if (overlay == "city") finder.try_scenarios(reading, base(), &Rules::city, "city");
    if (overlay == "siege") finder.try_scenarios(reading, base(), &Rules::siege, "siege");
    if (overlay == "empire") {
      report.notes = rows_without_looks(base().rules, reading.rules, scrutiny.stock_sprites);
      list_kept_fields(reading.rules.empire, report.fields);
    }
  }
  for (const std::string& line : finder.lines()) {
    report.faults.push_back(schema::parts_of_mistake(line));
  }
  return report;
}

}  // namespace limes::game
