#include "server/system/database.hpp"

#include <sqlite3.h>
#include <unistd.h>

#include <cerrno>

namespace limes::server {
namespace {

/// How long to wait for another program's write.
constexpr int lock_patience_ms = 5000;

DatabaseError::Kind kind_of_failure(int status, int system_error) {
  using Kind = DatabaseError::Kind;
  if (status == SQLITE_FULL) return Kind::disk_full;
  if (status == SQLITE_READONLY) return Kind::read_only;
  if (status != SQLITE_IOERR && status != SQLITE_CANTOPEN) return Kind::other;
  const bool no_room = system_error == ENOSPC || system_error == EDQUOT || system_error == EFBIG;
  return no_room ? Kind::disk_full : Kind::other;
}

void expect_ok(sqlite3* connection, int status) {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
  // SQLite 3.40 leaves sqlite3_system_errno unset when it is a commit that fails.
  const int system_error = errno;
  throw DatabaseError(kind_of_failure(status, system_error), sqlite3_errmsg(connection));
}

int bind_value(sqlite3_stmt* statement, int place, std::optional<std::int64_t> number) {
  return number ? sqlite3_bind_int64(statement, place, *number)
                : sqlite3_bind_null(statement, place);
}

int bind_value(sqlite3_stmt* statement, int place, std::string_view text) {
  return sqlite3_bind_text64(statement, place, text.data(), text.size(), SQLITE_STATIC,
                             SQLITE_UTF8);
}

int bind_value(sqlite3_stmt* statement, int place, Blob blob) {
  return sqlite3_bind_blob64(statement, place, blob.bytes.data(), blob.bytes.size(), SQLITE_STATIC);
}

}  // namespace

Rows::Rows(sqlite3_stmt* statement) : statement_(statement, sqlite3_finalize) {}

bool Rows::next() {
  const int status = sqlite3_step(statement_.get());
  expect_ok(sqlite3_db_handle(statement_.get()), status);
  return status == SQLITE_ROW;
}

bool Rows::is_null(int column) const {
  return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

std::int64_t Rows::number(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

std::string Rows::bytes(int column) const {
  const auto* first = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  return {first, first + sqlite3_column_bytes(statement_.get(), column)};
}

Database::Database(const std::filesystem::path& file) : connection_(nullptr, sqlite3_close) {
  std::error_code unmade;
  std::filesystem::create_directories(file.parent_path(), unmade);
  if (unmade == std::errc::permission_denied || unmade == std::errc::read_only_file_system) {
    throw DatabaseError(DatabaseError::Kind::read_only, unmade.message());
  }

  sqlite3* connection = nullptr;
  const int status = sqlite3_open(file.c_str(), &connection);
  connection_.reset(connection);
  if (status == SQLITE_CANTOPEN && !unmade && eaccess(file.parent_path().c_str(), W_OK) != 0) {
    throw DatabaseError(DatabaseError::Kind::read_only, sqlite3_errmsg(connection));
  }
  expect_ok(connection, status);
  sqlite3_busy_timeout(connection, lock_patience_ms);

  // The log's files must be there already for a read-only folder to be read.
  int keep = 1;
  sqlite3_file_control(connection, "main", SQLITE_FCNTL_PERSIST_WAL, &keep);
}

void Database::run_script(const char* sql) {
  expect_ok(connection_.get(), sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr));
}

Rows Database::query(std::string_view sql, std::initializer_list<SqlValue> values) {
  sqlite3* connection = connection_.get();
  sqlite3_stmt* statement = nullptr;
  expect_ok(connection, sqlite3_prepare_v2(connection, sql.data(), static_cast<int>(sql.size()),
                                           &statement, nullptr));
  Rows rows(statement);
  int place = 0;
  for (const SqlValue& value : values) {
    const auto bind = [&](auto held) { return bind_value(statement, ++place, held); };
    expect_ok(connection, std::visit(bind, value));
  }
  return rows;
}

int Database::change(std::string_view sql, std::initializer_list<SqlValue> values) {
  query(sql, values).next();
  return sqlite3_changes(connection_.get());
}

std::int64_t Database::insert(std::string_view sql, std::initializer_list<SqlValue> values) {
  change(sql, values);
  return sqlite3_last_insert_rowid(connection_.get());
}

void Database::checkpoint() {
  sqlite3_wal_checkpoint(connection_.get(), nullptr);
}

}  // namespace limes::server
