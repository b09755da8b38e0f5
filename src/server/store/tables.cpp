#include "server/store/tables.hpp"

#include <fmt/core.h>

namespace limes::server {
namespace {

constexpr int store_layout = 1;

// With NORMAL a commit survives the program's death without waiting for the disk. A power cut may
// cost the last commands, and cannot damage the file.
constexpr const char* store_settings = R"(
  PRAGMA foreign_keys = ON;
  PRAGMA synchronous = NORMAL;
  PRAGMA secure_delete = OFF;
  PRAGMA journal_size_limit = 8388608;
)";

// AUTOINCREMENT, since another program may still hold the id of a row that is deleted. Pictures
// have their own table, since changing a row would write its snapshot again.
constexpr const char* store_tables = R"(
  PRAGMA auto_vacuum = INCREMENTAL;
  PRAGMA journal_mode = WAL;
  BEGIN IMMEDIATE;
  CREATE TABLE IF NOT EXISTS games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    step INTEGER NOT NULL,
    played_at INTEGER NOT NULL,
    card TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS snapshots (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game INTEGER,
    name TEXT UNIQUE,  -- A named save has this, and an autosave the next two.
    number INTEGER,
    step INTEGER,
    saved_at INTEGER NOT NULL,
    card TEXT NOT NULL,
    bytes BLOB NOT NULL);
  CREATE TABLE IF NOT EXISTS commands (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    step INTEGER NOT NULL,
    json TEXT NOT NULL,
    hash TEXT NOT NULL,
    PRIMARY KEY (game, step)) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS pictures (
    snapshot INTEGER PRIMARY KEY REFERENCES snapshots ON DELETE CASCADE,
    jpeg BLOB NOT NULL);
  PRAGMA user_version = 1;
  COMMIT;
)";

std::int64_t layout_of(Database& database) {
  Rows version = database.query("PRAGMA user_version");
  version.next();
  return version.number(0);
}

}  // namespace

Database open_tables(const std::filesystem::path& file) {
  Database database(file);
  const std::int64_t layout = layout_of(database);
  if (layout > store_layout) {
    throw DatabaseError(DatabaseError::Kind::other,
                        fmt::format("it has layout {}, and this Limes reads up to layout {}",
                                    layout, store_layout));
  }
  database.run_script(store_settings);
  if (layout == 0) database.run_script(store_tables);
  return database;
}

}  // namespace limes::server
