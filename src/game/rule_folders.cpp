#include "game/rule_folders.hpp"

#include <fmt/format.h>

#include "base/schema/toml.hpp"
#include "game/defence/prices.hpp"

namespace limes::game {
namespace {

constexpr std::string_view toml_ending = ".toml";

std::string_view first_step(std::string_view path) {
  return path.substr(0, path.find_first_of("/."));
}

std::string_view without_first_step(std::string_view path) {
  const std::size_t slash = path.find('/');
  return slash == std::string_view::npos ? "" : path.substr(slash + 1);
}

std::vector<SourceFile> layers_of(const RuleFolders& folders, std::string_view overlay,
                                  std::string_view part) {
  std::vector<SourceFile> layers;
  for (const RuleFolder& folder : folders) {
    for (const std::string& prefix : {std::string(), fmt::format("overlays/{}/", overlay)}) {
      for (const RuleFile& file : folder) {
        const std::string_view path = file.path;
        if (path.starts_with(prefix) && first_step(path.substr(prefix.size())) == part) {
          layers.push_back(file.source);
        }
      }
    }
  }
  return layers;
}

/// A file that no part would read is a mistake, and must not pass in silence.
std::vector<std::string> misplaced_files(const RuleFolders& folders) {
  const std::vector<std::string> parts = schema::type_of<Rules>().member_names();
  std::vector<std::string> mistakes;
  for (const RuleFolder& folder : folders) {
    for (const RuleFile& file : folder) {
      std::string_view path = file.path;
      if (first_step(path) == "scenarios") continue;
      if (first_step(path) == "overlays") {
        const std::string_view overlay = first_step(without_first_step(path));
        if (std::ranges::find(overlay_names, overlay) == overlay_names.end()) {
          mistakes.push_back(fmt::format("{}: an overlay's folder is one of {}", file.source.name,
                                         fmt::join(overlay_names, ", ")));
        }
        path = without_first_step(without_first_step(path));
      }
      if (std::ranges::find(parts, first_step(path)) != parts.end()) continue;
      mistakes.push_back(fmt::format("{}: a rules file belongs in one of the folders {}",
                                     file.source.name, fmt::join(parts, ", ")));
    }
  }
  return mistakes;
}

}  // namespace

Result<Rules> read_rules(const RuleFolders& folders, std::string_view overlay) {
  Rules rules;
  std::vector<std::string> mistakes = misplaced_files(folders);
  const auto take = [&](auto& part, auto read) {
    if (read) part = std::move(*read);
    if (!read) mistakes.push_back(read.error().text);
  };
  take(rules.siege, siege::read_rules(layers_of(folders, overlay, "siege")));
  const auto check_scale = [&](const auto& scale, Faults& faults) {
    check_rules(scale, faults);
    if (!rules.siege.troops.empty()) check_troop_names(scale, rules.siege, faults);
  };
  take(rules.city, read_toml<city::Rules>(layers_of(folders, overlay, "city"), check_scale));
  take(rules.empire, read_toml<empire::Rules>(layers_of(folders, overlay, "empire"), check_scale));
  take(rules.looks,
       read_toml<Looks>(layers_of(folders, overlay, "looks"), [](const Looks&, Faults&) {}));

  // The campaign's rules name rows of the other three.
  if (mistakes.empty()) {
    take(rules.campaign, read_toml<CampaignRules>(layers_of(folders, overlay, "campaign"),
                                                  check_campaign_rules, Catalog::of(rules)));
  }
  if (mistakes.empty()) mistakes = price_works(rules);
  if (!mistakes.empty()) return fail(fmt::format("{}", fmt::join(mistakes, "\n")));
  return rules;
}

std::vector<std::string> scenario_names(const RuleFolders& folders, std::string_view mode) {
  const std::string prefix = fmt::format("scenarios/{}/", mode);
  std::vector<std::string> names;
  for (const RuleFolder& folder : folders) {
    for (const RuleFile& file : folder) {
      if (!file.path.starts_with(prefix)) continue;
      const std::size_t length = file.path.size() - prefix.size() - toml_ending.size();
      const std::string name = file.path.substr(prefix.size(), length);
      if (std::ranges::find(names, name) == names.end()) names.push_back(name);
    }
  }
  return names;
}

Result<SourceFile> find_scenario(const RuleFolders& folders, std::string_view mode,
                                 std::string_view name) {
  const std::string path = fmt::format("scenarios/{}/{}{}", mode, name, toml_ending);
  for (auto folder = folders.rbegin(); folder != folders.rend(); ++folder) {
    const auto file = std::ranges::find(*folder, path, &RuleFile::path);
    if (file != folder->end()) return file->source;
  }
  return fail(fmt::format(R"(there is no {} scenario "{}"{})", mode, name,
                          suggestion(name, scenario_names(folders, mode))));
}

}  // namespace limes::game
