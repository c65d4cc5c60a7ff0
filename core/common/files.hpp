#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>

#include "core/common/result.hpp"

namespace explorer {

inline constexpr std::size_t kMegabyte = 1'000'000;

// The environment may name a folder for the settings and the cache, in place of the system's.
inline constexpr const char* kSettingsFolderVariable = "STRATEGY_EXPLORER_SETTINGS";

Result<void> check_size(std::size_t bytes, std::size_t limit);
Message newer_file(int version, int newest);  // Why one of a later format is refused.

// For reading bytes. It refuses a folder and a database.
Result<std::ifstream> open_file(const std::filesystem::path& path);

// Both stop reading once past `limit` bytes.
Result<std::string> read_stream(std::istream& stream, std::size_t limit);
Result<std::string> read_file(const std::filesystem::path& path, std::size_t limit);

// Paths travel as UTF-8 on every system. On Windows, path's own conversion from a string garbles
// them.
std::filesystem::path path_from_utf8(std::string_view text);
std::string path_to_utf8(const std::filesystem::path& path);

}  // namespace explorer
