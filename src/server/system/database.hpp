#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

/// As much of SQLite as the store needs. Every failure is thrown as a DatabaseError.
namespace limes::server {

struct DatabaseError : std::runtime_error {
  enum class Kind { disk_full, read_only, other };

  DatabaseError(Kind why, const std::string& text) : std::runtime_error(text), kind(why) {}

  Kind kind;
};

struct Blob {
  std::string_view bytes;
};

/// For a statement's `?`. Text and blobs are not copied.
using SqlValue = std::variant<std::optional<std::int64_t>, std::string_view, Blob>;

class Rows {
 public:
  explicit Rows(sqlite3_stmt* statement);

  /// Moves to the next row, at first to the first. False when there is none.
  bool next();

  bool is_null(int column) const;
  std::int64_t number(int column) const;
  std::string bytes(int column) const;

 private:
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

/// One connection, for one thread. Closing it rolls back an unfinished transaction.
class Database {
 public:
  /// Makes the file and its folder if they are not there.
  explicit Database(const std::filesystem::path& file);

  /// Any number of statements, with no values.
  void run_script(const char* sql);

  Rows query(std::string_view sql, std::initializer_list<SqlValue> values = {});

  /// Gives the number of rows that it changed.
  int change(std::string_view sql, std::initializer_list<SqlValue> values = {});

  /// Gives the new row's id.
  std::int64_t insert(std::string_view sql, std::initializer_list<SqlValue> values = {});

  /// Moves the write-ahead log into the file, which waits for the disk. If that fails, the log
  /// still holds everything.
  void checkpoint();

 private:
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace limes::server
