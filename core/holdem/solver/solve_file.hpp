#pragma once

#include <filesystem>

namespace explorer::holdem {

inline constexpr auto kSolveFileEnding = ".solve";

// By how it starts. It may still be damaged.
bool is_solve_file(const std::filesystem::path& path);

}  // namespace explorer::holdem
