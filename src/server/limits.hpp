#pragma once

#include <cstddef>

namespace limes::server {

inline constexpr std::size_t most_message_bytes = std::size_t{1} << 20;
inline constexpr std::size_t most_file_bytes = std::size_t{64} << 20;
inline constexpr std::size_t most_unpacked_bytes = std::size_t{512} << 20;
inline constexpr std::size_t most_picture_bytes = std::size_t{1} << 20;
inline constexpr std::size_t most_save_name_bytes = 200;

}  // namespace limes::server
