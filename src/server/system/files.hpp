#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace limes::server {

Result<std::string> read_file(const std::filesystem::path& path);

/// Writes to a temporary name and renames, so that a failure leaves any earlier file whole.
Result<> write_file(const std::filesystem::path& path, std::string_view bytes);

/// For a file that is written only after long work.
Result<> check_writable(const std::filesystem::path& path);

/// Where the rules and the client lie: beside the program.
std::filesystem::path program_folder();

/// Where a player's games are kept, by the XDG convention.
std::filesystem::path user_data_folder();

}  // namespace limes::server
