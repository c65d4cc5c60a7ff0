#pragma once

#include <filesystem>

namespace explorer {

// Whether the file starts as an SQLite database does, sound or not. It never waits for a lock.
bool is_database(const std::filesystem::path& path);

}  // namespace explorer
