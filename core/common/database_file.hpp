// What our SQLite files have in common.
#pragma once

#include <filesystem>
#include <string>

namespace SQLite {
class Column;
class Database;
}  // namespace SQLite

namespace explorer {

// Whether the file starts as an SQLite database does, sound or not. It never waits for a lock.
bool is_database(const std::filesystem::path& path);
// Keeps names such as ":memory:" from meaning something else.
std::string sqlite_name(const std::filesystem::path& path);
bool is_blank(SQLite::Database& database);  // As a new file is.

// These throw SQLite::Exception, as SQLite does for the damage that it finds itself.
[[noreturn]] void report_damage(const std::string& what);
// SQLite would turn text into 0, and a null into 0 or "".
double stored_number(const SQLite::Column& column);
std::string stored_text(const SQLite::Column& column);

}  // namespace explorer
