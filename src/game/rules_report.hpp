#pragma once

#include "game/rule_folders.hpp"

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
  std::vector<FieldReport> fields;
};
LIMES_FIELDS(RulesReport, rules_version, save_format, fields)

/// Reads the rules under every overlay, each siege and each mission. The error has every fault
/// found.
Result<RulesReport> report_on_rules(const RuleFolders& folders);

}  // namespace limes::game
