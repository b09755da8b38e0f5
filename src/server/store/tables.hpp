#pragma once

#include "server/system/database.hpp"

namespace limes::server {

/// Opens a store's file, and makes its tables if it is new. One of a newer layout is refused.
Database open_tables(const std::filesystem::path& file);

}  // namespace limes::server
