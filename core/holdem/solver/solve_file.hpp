#pragma once

#include <filesystem>

#include "core/common/replacing_file.hpp"

namespace explorer::holdem {

inline constexpr auto kSolveFileEnding = ".solve";

// By how it starts. It may still be damaged.
bool is_solve_file(const std::filesystem::path& path);

// The draft that a solve is saved through. A newer version's solve is never replaced.
Result<ReplacingFile> begin_solve_file(const std::filesystem::path& path);

}  // namespace explorer::holdem
