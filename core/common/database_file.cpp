#include "core/common/database_file.hpp"

#include <SQLiteCpp/Column.h>
#include <SQLiteCpp/Database.h>
#include <sqlite3.h>

#include <cmath>

#include "core/common/files.hpp"

namespace explorer {

// On POSIX, closing any descriptor of a file drops all of the process's locks on it. SQLite knows
// when it must put off closing its own, so the header is read through SQLite.
bool is_database(const std::filesystem::path& path) try {
  if (!std::filesystem::is_regular_file(path)) return false;
  const SQLite::Database database(sqlite_name(path));
  sqlite3_file* file = nullptr;
  sqlite3_file_control(database.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER,
                       static_cast<void*>(&file));
  std::string start(16, '\0');
  file->pMethods->xRead(file, start.data(), static_cast<int>(start.size()), 0);
  return start.starts_with("SQLite format 3");
} catch (const std::runtime_error&) {
  return false;  // Whoever reads the file next says why it cannot be opened.
}

std::string sqlite_name(const std::filesystem::path& path) {
  std::error_code ignored;
  // MinGW's `absolute` would put a drive before \\server\share.
  return path_to_utf8(path.has_root_directory() ? path : std::filesystem::absolute(path, ignored));
}

bool is_blank(SQLite::Database& database) {
  return database.execAndGet("PRAGMA application_id").getInt() == 0 &&
         database.execAndGet("PRAGMA user_version").getInt() == 0 &&
         database.execAndGet("SELECT count(*) FROM sqlite_master").getInt() == 0;
}

void report_damage(const std::string& what) { throw SQLite::Exception(what, SQLITE_CORRUPT); }

double stored_number(const SQLite::Column& column) {
  if ((!column.isFloat() && !column.isInteger()) || !(std::abs(column.getDouble()) < 1e15))
    report_damage("a number is unreadable");
  return column.getDouble();
}

std::string stored_text(const SQLite::Column& column) {
  if (column.isNull()) report_damage("a text is missing");
  return column.getString();
}

}  // namespace explorer
