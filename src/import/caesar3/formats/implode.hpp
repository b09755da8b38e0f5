#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace limes::import::caesar3 {

/// Unpacks a PKWare "implode" stream. None if it is damaged, or does not give exactly this size.
std::optional<std::string> explode(std::string_view stream, std::size_t size);

}  // namespace limes::import::caesar3
