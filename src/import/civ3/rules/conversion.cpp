#include <fmt/core.h>

#include "import/civ3/rules/draft.hpp"

namespace limes::import::civ3 {
namespace {

Result<> convert_rules(const File& file, Draft& draft) {
  for (const auto step : {name_rows, convert_techs, convert_land, convert_cities, convert_buildings,
                          convert_units, convert_governments, convert_peoples, convert_start}) {
    step(file, draft);
    if (Result<> sound = file.verdict(); !sound) return sound;
  }
  mark_dead_ends(draft);
  draft.report.count("import-left-out-kinds-of-citizen", count_of(file.records("CTZN")));
  draft.report.count("import-left-out-spy-missions", count_of(file.records("ESPN")));
  draft.report.count("import-left-out-flavours", count_of(file.records("FLAV")));
  draft.report.note("import-left-out-names-of-leaders-scientists-and-tribes");
  return {};
}

Result<> borrow_rules(const SourceFile& standard, Draft& draft) {
  const Result<> borrowed = File::open(standard.text).and_then([&](const auto& file) -> Result<> {
    if (!file->has_rules()) return fail("it has no rules of its own");
    return convert_rules(*file, draft);
  });
  return borrowed.map_error([&](const Error& cause) {
    return Error{fmt::format("its rules cannot come from {}: {}", standard.name, cause.text)};
  });
}

Result<> take_rules(const File& file, const std::optional<SourceFile>& standard, Draft& draft) {
  if (file.has_rules()) {
    if (standard) draft.report.list("import-left-out-needless-rules-file", {standard->name});
    return convert_rules(file, draft);
  }
  if (standard) {
    if (Result<> borrowed = borrow_rules(*standard, draft); !borrowed) return borrowed;
  } else {
    draft.report.note("import-left-out-standard-rules");
    match_standard_rules(draft);
  }
  add_standard_nations(draft);
  return {};
}

}  // namespace

Result<Conversion> convert(const empire::Rules& ours, std::string_view bytes,
                           const std::optional<SourceFile>& standard) {
  const Result<std::unique_ptr<const File>> opened = File::open(bytes);
  if (!opened) return pass_on(opened);
  const File& file = **opened;
  Result<Setting> setting = read_setting(file);
  if (!setting) return pass_on(setting);

  Conversion conversion{.title = file.only("VER#").text(656, 64),
                        .description = file.only("VER#").text(16, 640),
                        .leans_on_standard_rules = !file.has_rules(),
                        .setting = std::move(*setting)};
  Draft draft(ours, conversion);
  if (const Result<> taken = take_rules(file, standard, draft); !taken) return pass_on(taken);
  convert_terms(file, conversion.setting, draft);
  if (const Result<> sound = file.verdict(); !sound) return pass_on(sound);

  draft.report.list("import-changed-to-fit-our-limits", draft.changed);
  draft.report.list("import-added-from-our-rules", draft.stand_ins);
  draft.report.count("import-left-out-colonies", count_of(file.records("CLNY")));
  draft.report.note("import-left-out-art-sound-and-fields-of-unknown-meaning");
  conversion.left_out = std::move(draft.report.lines);
  return conversion;
}

}  // namespace limes::import::civ3
