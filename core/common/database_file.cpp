#include "core/common/database_file.hpp"

#include <SQLiteCpp/Database.h>
#include <sqlite3.h>

#include <string>

namespace explorer {

// On POSIX, closing any descriptor of a file drops all of the process's locks on it. SQLite knows
// when it must put off closing its own, so the header is read through SQLite.
bool is_database(const std::filesystem::path& path) try {
  if (!std::filesystem::is_regular_file(path)) return false;
  const SQLite::Database database(std::filesystem::absolute(path));
  sqlite3_file* file = nullptr;
  sqlite3_file_control(database.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER,
                       static_cast<void*>(&file));
  std::string start(16, '\0');
  file->pMethods->xRead(file, start.data(), static_cast<int>(start.size()), 0);
  return start.starts_with("SQLite format 3");
} catch (const std::runtime_error&) {
  return false;  // Whoever reads the file next says why it cannot be opened.
}

}  // namespace explorer
