#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"

namespace limes::server {

/// One zstd frame, with its checksum.
std::string compress(std::string_view text);

bool looks_compressed(std::string_view bytes);

/// The error says what is wrong with "it": cut short, damaged or too large.
Result<std::string> decompress(std::string_view bytes);

}  // namespace limes::server
