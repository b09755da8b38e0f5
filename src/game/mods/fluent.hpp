#pragma once

#include "base/text.hpp"

/// As much of Fluent as a checker needs. The client's library passes over a faulty message in
/// silence, which would leave a modder guessing.
namespace limes::game {

/// Each as `file:line: mistake; suggestion`.
std::vector<std::string> fluent_mistakes(const SourceFile& file);

std::vector<std::string> fluent_ids(std::string_view text);

bool is_fluent_id(std::string_view id);

}  // namespace limes::game
