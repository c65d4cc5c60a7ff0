#include "core/holdem/study/database.hpp"

#include <sqlite3.h>

#include <cmath>

#include "core/common/files.hpp"

namespace explorer::holdem {
namespace {

void expect_success(sqlite3* database, int code) {
  if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return;
  // A plain error from our own fixed SQL means that a table or a column is gone.
  throw DatabaseFailure{code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR,
                        sqlite3_errmsg(database)};
}

}  // namespace

Statement::Statement(sqlite3* database, const char* sql)
    : database_(database), statement_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* prepared = nullptr;
  expect_success(database, sqlite3_prepare_v2(database, sql, -1, &prepared, nullptr));
  statement_.reset(prepared);
}

void Statement::reset() { sqlite3_reset(statement_.get()); }

void Statement::bind(int index, const std::string& text) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite's own constant.
  expect_success(database_,
                 sqlite3_bind_text(statement_.get(), index, text.c_str(), -1, SQLITE_TRANSIENT));
}

void Statement::bind(int index, std::optional<double> number) {
  expect_success(database_, number ? sqlite3_bind_double(statement_.get(), index, *number)
                                   : sqlite3_bind_null(statement_.get(), index));
}

bool Statement::next() {
  const int code = sqlite3_step(statement_.get());
  expect_success(database_, code);
  return code == SQLITE_ROW;
}

std::string Statement::text(int column) const {
  const unsigned char* text = sqlite3_column_text(statement_.get(), column);
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

std::optional<double> Statement::number(int column) const {
  const int type = sqlite3_column_type(statement_.get(), column);
  if (type == SQLITE_NULL) return std::nullopt;
  const double value = sqlite3_column_double(statement_.get(), column);
  if ((type != SQLITE_FLOAT && type != SQLITE_INTEGER) || !(std::abs(value) < 1e15))
    throw DatabaseFailure{true, "a number is unreadable"};
  return value;
}

Database::Database(const std::filesystem::path& path, bool may_create)
    : handle_(nullptr, sqlite3_close) {
  constexpr int kWaitForOthersMs = 60'000;
  sqlite3* opened = nullptr;
  // Even a reader asks to write, so that it can roll back what a killed run left half done. The
  // absolute path keeps names such as ":memory:" from meaning something else.
  std::error_code ignored;
  const int code =
      sqlite3_open_v2(path_to_utf8(std::filesystem::absolute(path, ignored)).c_str(), &opened,
                      SQLITE_OPEN_READWRITE | (may_create ? SQLITE_OPEN_CREATE : 0), nullptr);
  handle_.reset(opened);
  expect_success(opened, code);
  sqlite3_busy_timeout(opened, kWaitForOthersMs);
  execute("PRAGMA trusted_schema = OFF");
}

void Database::execute(const std::string& sql) const {
  expect_success(handle_.get(),
                 sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

double Database::number(const char* sql) const {
  Statement statement = prepare(sql);
  return statement.next() ? statement.number(0).value_or(0) : 0;
}

Transaction::~Transaction() {
  try {
    if (!committed_) database_.execute("ROLLBACK");
  } catch (const DatabaseFailure&) {  // NOLINT(bugprone-empty-catch): a full disk has already
                                      // rolled it back.
  }
}

void Transaction::commit() {
  database_.execute("COMMIT");
  committed_ = true;
}

}  // namespace explorer::holdem
