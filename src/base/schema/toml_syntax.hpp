#pragma once

#include <toml++/toml.h>

#include "base/text.hpp"

namespace limes::schema {

/// All that can be parsed of some files.
struct ParsedToml {
  std::vector<toml::table> documents;
  std::vector<std::string> mistakes;
  std::string lost;  ///< The statements that were passed over.
};

/// toml++ stops at a file's first mistake. This leaves that statement out, and goes on.
ParsedToml parse_toml(const std::vector<SourceFile>& files);

}  // namespace limes::schema
