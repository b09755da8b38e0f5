#pragma once

#include <string_view>

#include "base/message.hpp"
#include "city/ground/scenario.hpp"

namespace limes::import::caesar3 {

struct ImportedScenario {
  city::Scenario scenario;
  std::vector<Message> left_out;  ///< All that the file holds and the scenario does not.
};

/// Reads a `.map`, which is named after its file. An error can follow "cannot open FILE: ".
Result<ImportedScenario> read_scenario(const city::Rules& rules, std::string_view bytes,
                                       std::string_view file_name);

}  // namespace limes::import::caesar3
