#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace limes::import {

/// Whether it opens as an "implode" stream with plain literals and a window of 1, 2 or 4 KiB.
bool looks_imploded(std::string_view stream);

/// Unpacks a PKWare "implode" stream. None if it is damaged, or gives more than so many bytes.
std::optional<std::string> explode_at_most(std::string_view stream, std::size_t most);

/// None unless it gives exactly this size.
std::optional<std::string> explode(std::string_view stream, std::size_t size);

}  // namespace limes::import
