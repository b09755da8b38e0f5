#include "game/rules/rule_folders.hpp"

#include <fmt/format.h>

#include "base/schema/toml.hpp"
#include "game/mods/dead_ends.hpp"
#include "game/mods/look_files.hpp"
#include "game/rules/prices.hpp"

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
    if (part == "looks") std::ranges::move(picture_layers(folder), std::back_inserter(layers));
    for (const std::string& prefix : {std::string(), fmt::format("overlays/{}/", overlay)}) {
      for (const RuleFile& file : folder) {
        const std::string_view path = file.path;
        if (path.starts_with(prefix) && path.ends_with(toml_ending) &&
            first_step(path.substr(prefix.size())) == part) {
          layers.push_back(file.source);
        }
      }
    }
  }
  return layers;
}

std::optional<std::string> unless_among(std::string_view step,
                                        const std::vector<std::string>& known,
                                        std::string_view rule) {
  if (std::ranges::count(known, step) > 0) return std::nullopt;
  return fmt::format("{} {}{}", rule, fmt::join(known, ", "), suggestion(step, known));
}

/// A file that nothing would read is a mistake, and must not pass in silence.
std::optional<std::string> fault_in_placing(std::string_view path) {
  if (path.ends_with(".txt")) return "an editor has added .txt to the name; take it off";
  if (!path.ends_with(toml_ending)) {
    if (path.ends_with(".ftl") || path.ends_with(".png")) return std::nullopt;
    return "a sprite must be a PNG file; export it as one";
  }
  if (first_step(path) == "scenarios") {
    return unless_among(first_step(without_first_step(path)), {"campaign", "city", "siege"},
                        "a scenario belongs in one of the folders");
  }
  if (first_step(path) == "overlays") {
    path = without_first_step(path);
    auto fault = unless_among(first_step(path), {overlay_names.begin(), overlay_names.end()},
                              "an overlay's folder is one of");
    if (fault) return fault;
    path = without_first_step(path);
  }
  return unless_among(first_step(path), schema::type_of<Rules>().member_names(),
                      "a rules file belongs in one of the folders");
}

class PartReader {
 public:
  PartReader(const RuleFolders& folders, std::string_view overlay, const Scrutiny* scrutiny)
      : folders_(folders), overlay_(overlay), scrutiny_(scrutiny) {}

  RulesReading read() && {
    for (const RuleFolder& folder : folders_) {
      for (const RuleFile& file : folder) {
        if (const std::optional<std::string> fault = fault_in_placing(file.path)) {
          reading_.mistakes.push_back(fmt::format("{}:1: {}", file.source.name, *fault));
        }
      }
    }
    Rules& rules = reading_.rules;
    read_part("siege", rules.siege, [&](Faults& faults) { check_rules(rules.siege, faults); });
    read_scale("city", rules.city);
    read_scale("empire", rules.empire);
    // The campaign's rules name rows of the other three.
    read_part(
        "campaign", rules.campaign,
        [&](Faults& faults) { check_campaign_rules(rules.campaign, faults); }, Catalog::of(rules));
    if (reading_.is_sound("campaign")) price_buildings(rules);
    read_looks(rules.looks);
    return std::move(reading_);
  }

 private:
  template <class Part>
  void read_part(std::string_view name, Part& part, const std::function<void(Faults&)>& check,
                 const Catalog& outer = {}) {
    const Result<> done = schema::read_toml(schema::mutable_ref_to(part),
                                            layers_of(folders_, overlay_, name), outer, check);
    if (done) return;
    for (const std::string_view line : lines_of(done.error().text)) {
      if (std::ranges::count(reading_.mistakes, line) == 0) reading_.mistakes.emplace_back(line);
    }
    reading_.faulty_parts.push_back(name);
  }

  template <class Scale>
  void read_scale(std::string_view name, Scale& scale) {
    read_part(name, scale, [&](Faults& faults) {
      check_rules(scale, faults);
      check_troop_names(scale, reading_.rules.siege, faults);
      if (scrutiny_ != nullptr) check_buildable(scale, faults);
    });
  }

  void price_buildings(Rules& rules) {
    Faults mispriced;
    check_prices(rules, mispriced);
    // Only a reading of the city's files can give such a fault its line.
    if (!mispriced.empty()) {
      read_part("city", rules.city, [&](Faults& faults) { check_prices(rules, faults); });
    }
    price_works(rules);
  }

  void read_looks(Looks& looks) {
    looks.text = text_of_folders(folders_, reading_.mistakes);
    read_part("looks", looks, [&](Faults& faults) {
      check_looks(looks, faults);
      if (scrutiny_ == nullptr || scrutiny_->stock_sprites.empty()) return;
      check_likenesses(looks, scrutiny_->stock_sprites, faults);
    });
  }

  const RuleFolders& folders_;
  std::string_view overlay_;
  const Scrutiny* scrutiny_;
  RulesReading reading_;
};

}  // namespace

RulesReading read_all_rules(const RuleFolders& folders, std::string_view overlay,
                            const Scrutiny* scrutiny) {
  return PartReader(folders, overlay, scrutiny).read();
}

Result<Rules> read_rules(const RuleFolders& folders, std::string_view overlay) {
  RulesReading reading = read_all_rules(folders, overlay);
  if (!reading.mistakes.empty()) return fail(fmt::format("{}", fmt::join(reading.mistakes, "\n")));
  return std::move(reading.rules);
}

std::vector<std::string> scenario_names(const RuleFolders& folders, std::string_view mode) {
  const std::string prefix = fmt::format("scenarios/{}/", mode);
  std::vector<std::string> names;
  for (const RuleFolder& folder : folders) {
    for (const RuleFile& file : folder) {
      if (!file.path.starts_with(prefix) || !file.path.ends_with(toml_ending)) continue;
      const std::size_t length = file.path.size() - prefix.size() - toml_ending.size();
      const std::string name = file.path.substr(prefix.size(), length);
      if (std::ranges::all_of(lines_of(file.source.text), &std::string_view::empty)) {
        std::erase(names, name);
      } else if (std::ranges::count(names, name) == 0) {
        names.push_back(name);
      }
    }
  }
  return names;
}

Result<SourceFile> find_scenario(const RuleFolders& folders, std::string_view mode,
                                 std::string_view name) {
  const std::vector<std::string> names = scenario_names(folders, mode);
  const bool is_offered = std::ranges::count(names, name) > 0;
  const std::string path = fmt::format("scenarios/{}/{}{}", mode, name, toml_ending);
  for (auto folder = folders.rbegin(); is_offered && folder != folders.rend(); ++folder) {
    const auto file = std::ranges::find(*folder, path, &RuleFile::path);
    if (file != folder->end()) return file->source;
  }
  return fail(
      fmt::format(R"(there is no {} scenario "{}"{})", mode, name, suggestion(name, names)));
}

}  // namespace limes::game
