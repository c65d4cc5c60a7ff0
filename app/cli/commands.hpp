#pragma once

#include <string>
#include <vector>

#include "app/cli/arguments.hpp"
#include "app/cli/output.hpp"
#include "core/common/text.hpp"
#include "core/common/try.hpp"

namespace explorer::cli {

struct Option {
  std::string name;
  std::string value;  // What the help calls its value; empty for a flag.
  std::string help;
  bool required = false;
  bool repeats = false;
};

using Options = std::vector<Option>;

inline Options operator+(Options first, const Options& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

// For every command that reads a text file.
inline Option encoding_option() {
  return {"--encoding", "NAME", "Of text files, such as Shift_JIS or windows-1252 (detected)"};
}

struct Command {
  std::string name;  // "turn classify"
  std::string help;
  Options options;
  Result<Output> (*run)(const Arguments&) = nullptr;  // None for a group of commands.
};

// Each is in the file of its name.
Command blackjack_command();
Command blackjack_tables();
Command blackjack_count();
Command blackjack_bet();
Command blackjack_card();
Command video_poker_analyze();
Command video_poker_curve();
Command video_poker_hand();
Command video_poker_why();
Command video_poker_card();
Command video_poker_goal();
Command video_poker_risk();
Command video_poker_wait();
Command video_poker_tournament();
Command video_poker_wheel();
Command video_poker_game();
Command video_poker_games();
Command video_poker_family();
Command turn_classify();
Command turn_report();
Command turn_equity();
Command turn_solve();
Command turn_show();
Command turn_resume();
Command turn_line();
Command turn_regress();
Command turn_compare();
Command turn_cost();
Command study_run();
Command study_import();
Command study_merge();
Command study_status();
Command study_flops();
Command study_remove();
Command study_refine();
Command study_cost();
Command study_export();
Command practice_export();
Command practice_summary();

inline std::vector<Command> all_commands() {
  return {blackjack_command(),
          blackjack_tables(),
          blackjack_count(),
          blackjack_bet(),
          blackjack_card(),
          {"video-poker", "Returns, the royal curve and holds"},
          video_poker_analyze(),
          video_poker_curve(),
          video_poker_hand(),
          video_poker_why(),
          video_poker_card(),
          video_poker_goal(),
          video_poker_risk(),
          video_poker_wait(),
          video_poker_tournament(),
          video_poker_wheel(),
          video_poker_game(),
          video_poker_games(),
          video_poker_family(),
          {"turn", "Hold'em turn cards"},
          turn_classify(),
          turn_report(),
          turn_equity(),
          turn_solve(),
          turn_show(),
          turn_resume(),
          turn_line(),
          turn_regress(),
          turn_compare(),
          turn_cost(),
          {"study", "Many flops in one file"},
          study_run(),
          study_import(),
          study_merge(),
          study_status(),
          study_flops(),
          study_remove(),
          study_refine(),
          study_cost(),
          study_export(),
          {"practice", "The answers that were given in the window's Practice views"},
          practice_export(),
          practice_summary()};
}

}  // namespace explorer::cli
