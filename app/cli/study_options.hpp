#pragma once

#include "app/cli/commands.hpp"
#include "core/holdem/study/run_study.hpp"

namespace explorer::cli {

inline Option study_file_option() { return {"FILE", "PATH", "The study", true}; }
inline Option mix_option() {
  return {"--mix", "", "Accept flops whose settings or units differ from the study's"};
}

Result<holdem::Study> open_study(const Arguments& arguments, bool may_create);
Result<holdem::StudyContents> read_study(const std::string& path);

Result<std::vector<holdem::Flop>> read_named_flops(const Arguments& arguments);

void show_study_progress(const Arguments& arguments, const holdem::StudyProgress& progress,
                         const char* of_what);
holdem::AfterFlop progress_of_flops(const Arguments& arguments);

// What every command that changes a study prints.
Result<Output> status_of(const holdem::Study& study);

// Names --mix where that would help.
Result<void> with_mix_hint(const Result<void>& result);

}  // namespace explorer::cli
