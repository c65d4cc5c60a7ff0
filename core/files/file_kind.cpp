#include "core/files/file_kind.hpp"

#include <algorithm>
#include <fstream>
#include <string>

#include "core/blackjack/strategy/strategy_file.hpp"
#include "core/common/encoding.hpp"
#include "core/common/files.hpp"
#include "core/holdem/situations/pio_tree.hpp"
#include "core/holdem/solver/solve_file.hpp"
#include "core/holdem/study/study.hpp"
#include "core/video_poker/game.hpp"

namespace explorer {
namespace {

// Without its zero bytes, UTF-16 spells our formats' names as every other encoding does.
std::string squeezed_start(const std::filesystem::path& path) {
  std::string start(video_poker::kMostGameFileBytes, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  std::erase_if(start, [](unsigned char c) { return c <= ' '; });
  return start;
}

bool holds_a_range(const std::filesystem::path& path) {
  const auto entries =
      read_file(path, holdem::kMostRangeBytes)
          .and_then([](const std::string& bytes) { return decode_text(bytes); })
          .and_then([](const DecodedText& file) { return holdem::parse_range_entries(file.text); });
  return entries && std::ranges::any_of(*entries, [](const holdem::RangeEntry& entry) {
           return entry.reading && entry.reading->range.combo_count() > 0;
         });
}

}  // namespace

FileKind guess_file_kind(const std::filesystem::path& path) {
  const std::string ending = lowercase(path_to_utf8(path.extension()));
  if (ending == ".study" || holdem::Study::is_at(path)) return FileKind::study;
  // A pipe can be read only once, and that is for the reader.
  std::error_code ignored;
  const bool can_look = std::filesystem::is_regular_file(path, ignored);
  if (ending == holdem::kSolveFileEnding || (can_look && holdem::is_solve_file(path)))
    return FileKind::solve;
  const std::string start = can_look ? squeezed_start(path) : "";
  if (has_text(start, R"("format":"strategy-explorer-game")")) return FileKind::game;
  if (has_text(start, R"("format":")" + std::string(blackjack::kStrategyFormat)))
    return FileKind::strategy;
  if (ending == ".workspace" || ending == ".json" || has_text(start, kWorkspaceFormat))
    return FileKind::workspace;
  if (holdem::is_pio_tree(start)) return FileKind::tree;
  const bool is_named_as_ranges = ending == ".hr" || ending == ".rng" || ending == ".ini";
  return is_named_as_ranges || (can_look && holds_a_range(path)) ? FileKind::ranges
                                                                 : FileKind::report;
}

}  // namespace explorer
