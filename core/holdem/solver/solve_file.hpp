#pragma once

#include <filesystem>

#include "core/common/result.hpp"

namespace explorer::holdem {

inline constexpr auto kSolveFileEnding = ".solve";

// By how it starts. It may still be damaged.
bool is_solve_file(const std::filesystem::path& path);

// Whether a solve can be saved there. A newer version's solve is never replaced.
Result<void> check_save_place(const std::filesystem::path& path);

}  // namespace explorer::holdem
