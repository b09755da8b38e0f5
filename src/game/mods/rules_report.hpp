#pragma once

#include "base/schema/toml_mistakes.hpp"
#include "game/rules/rule_folders.hpp"

namespace limes::game {

struct FieldReport {
  std::string path;  ///< `*` stands for any row or item.
  bool interpreted = true;
};
LIMES_FIELDS(FieldReport, path, interpreted)

/// E-SAVE-3.
struct RulesReport {
  int rules_version = 0;
  int save_format = 0;
  std::vector<schema::Mistake> faults;
  std::vector<std::string> notes;  ///< What can be played, but was perhaps not meant.
  std::vector<FieldReport> fields;
};
LIMES_FIELDS(RulesReport, rules_version, save_format, faults, notes, fields)

/// Reads the rules under every overlay, each siege and each mission, and finds every fault.
RulesReport report_on_rules(const RuleFolders& folders, const Scrutiny& scrutiny);

}  // namespace limes::game
