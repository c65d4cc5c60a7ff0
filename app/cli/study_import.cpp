#include "app/cli/study_options.hpp"
#include "app/cli/turn_options.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_import(const Arguments& arguments) {
  std::vector<Message> notes;
  std::vector<holdem::StudyFlop> pool;
  for (const std::string& path : arguments.texts("REPORT")) {
    EXPLORER_TRY(const auto flops, load_report_flops(arguments, path));
    EXPLORER_CHECK(in_field(path, pool_flops(pool, flops, notes)));
  }
  EXPLORER_TRY(holdem::Study study, open_study(arguments, true));
  const Result<void> added =
      study.add(pool, {.mix = arguments.has("--mix"), .replace = arguments.has("--replace")});
  if (!added && holdem::is_conflict(added.error()))
    return fail(Message::verbatim(added.error().text() + " Pass --replace to take the new ones."));
  EXPLORER_CHECK(with_mix_hint(added));
  EXPLORER_TRY(Output output, status_of(study));
  output.warnings.insert(output.warnings.begin(), notes.begin(), notes.end());
  return output;
}

}  // namespace

Command study_import() {
  return {"study import", "Add other solvers' reports to a study, all or none",
          Options{study_file_option(),
                  {"REPORT", "PATH", "Reports", true, true},
                  mix_option(),
                  {"--replace", "", "Put them in place of the same flops in the study"},
                  {"--no-wheel", "", "A-2-3-4-5 is no run when a pot is assumed"}} +
              report_options(),
          run_import};
}

}  // namespace explorer::cli
