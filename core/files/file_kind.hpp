#pragma once

#include <cstdint>
#include <filesystem>

namespace explorer {

enum class FileKind : std::uint8_t {
  workspace,
  strategy,
  game,
  study,
  solve,
  tree,
  ranges,
  report
};

inline constexpr auto kWorkspaceFormat = "strategy-explorer-workspace";

// Which reader gets a file of unknown kind. That reader has the last word, and says what is wrong.
FileKind guess_file_kind(const std::filesystem::path& path);

}  // namespace explorer
