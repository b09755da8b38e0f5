#pragma once

#include "base/text.hpp"

/// Tests, fuzzers and benchmarks run in the project's root, and name files from there.
namespace limes::testing {

std::string read_file(const std::string& path);

/// A folder's files with this ending, in order of name: `files_in("rules/city", ".toml")`.
std::vector<SourceFile> files_in(const std::string& folder, std::string_view ending);

/// One part of the shipped rules, such as `city`, with a mod's file laid over it.
std::vector<SourceFile> rules_and_mod(const std::string& part, std::string toml);

/// The files of the city's rules for an imported town.
std::vector<SourceFile> caesar3_layers();

}  // namespace limes::testing
