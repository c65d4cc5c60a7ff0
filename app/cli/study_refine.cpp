#include "app/cli/solve_options.hpp"
#include "app/cli/study_options.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_refine(const Arguments& arguments) {
  holdem::SolveSetup setup;
  EXPLORER_CHECK(read_settings(arguments, setup));
  EXPLORER_TRY(const std::vector<holdem::Flop> flops, read_named_flops(arguments));
  EXPLORER_TRY(holdem::Study study, open_study(arguments, false));
  const Result<void> ran = refine_study(study, flops, setup.options, progress_of_flops(arguments));
  arguments.show_progress("");
  return ran.and_then([&] { return status_of(study); });
}

}  // namespace

Command study_refine() {
  return {"study refine",
          "Solve a study's flops finer",
          {study_file_option(),
           {"FLOP", "CARDS", "Only these, which may be reports (all that it solves)", false, true},
           {"--accuracy", "PERCENT", "The exploitability to reach, in percent of the pot", true},
           memory_option()},
          run_refine};
}

}  // namespace explorer::cli
