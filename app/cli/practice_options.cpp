#include "app/cli/practice_options.hpp"

#include <cstdlib>

#include "core/common/files.hpp"
#include "core/common/names.hpp"

namespace explorer::cli {
namespace {

std::filesystem::path folder_in(const char* variable) {
  const char* value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): nothing sets one.
  return value == nullptr ? std::filesystem::path() : path_from_utf8(value);
}

// Where Qt puts the window's settings. The command line does not link Qt to ask it.
std::filesystem::path window_settings_folder() {
  if (auto chosen = folder_in(kSettingsFolderVariable); !chosen.empty()) return chosen;
#ifdef _WIN32
  const std::filesystem::path all = folder_in("LOCALAPPDATA");
#elif defined(__APPLE__)
  const std::filesystem::path all = folder_in("HOME") / "Library" / "Preferences";
#else
  const std::filesystem::path named = folder_in("XDG_CONFIG_HOME");
  const std::filesystem::path all = named.is_absolute() ? named : folder_in("HOME") / ".config";
#endif
  return all / "strategy-explorer";
}

enum class DrillName : std::uint8_t { blackjack, with_count, counting, video_poker, holdem, turn };
constexpr Names<DrillName, 6> kDrillNames{
    {"blackjack", "blackjack-with-count", "counting", "video-poker", "holdem", "turn"}};

}  // namespace

Options history_options() {
  return {{"--file", "FILE", "A practice history (the window's own)"},
          {"--drill", "NAME",
           "Only blackjack, blackjack-with-count, counting, video-poker, holdem or turn"}};
}

Result<std::vector<practice::Entry>> read_answers(const Arguments& arguments) {
  const std::filesystem::path file = arguments.has("--file")
                                         ? path_from_utf8(arguments.text("--file"))
                                         : window_settings_folder() / practice::kHistoryFileName;
  // Someone who has not practised has no answers, but a file that was named must be there.
  std::error_code ignored;
  if (arguments.has("--file") && !std::filesystem::is_regular_file(file, ignored))
    return fail(path_to_utf8(file), Message("no-history", "There is no such file."));
  EXPLORER_TRY(auto entries, in_field(path_to_utf8(file), practice::read_history(file)));
  if (arguments.has("--drill")) {
    EXPLORER_TRY(const DrillName only,
                 in_field("--drill", kDrillNames.parse(arguments.text("--drill"))));
    std::erase_if(entries, [name = kDrillNames[only]](const practice::Entry& entry) {
      return entry.subject->drill != name;
    });
  }
  return entries;
}

}  // namespace explorer::cli
