#pragma once

#include <optional>

#include "base/text.hpp"

namespace limes {

bool is_utf8(std::string_view text);

/// What to tell the author of a file that is not UTF-8, with its name and the first such line.
std::optional<std::string> encoding_mistake(const SourceFile& file);

std::string to_base64(std::string_view bytes);
std::optional<std::string> from_base64(std::string_view text);

}  // namespace limes
