#pragma once

#include <string>
#include <string_view>

namespace limes::import {

/// The way that one release of a game writes its letters.
struct CodePage {
  std::string_view name = "WINDOWS-1252";  ///< As iconv knows it.

  std::string to_utf8(std::string_view text) const;
  friend bool operator==(CodePage, CodePage) = default;
};

inline constexpr CodePage western{};
inline constexpr CodePage cyrillic{"WINDOWS-1251"};

/// Only the letters of ASCII change.
std::string in_lower_case(std::string_view text);

}  // namespace limes::import
