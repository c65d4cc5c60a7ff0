#include "app/cli/study_options.hpp"

#include <fmt/format.h>

#include "core/common/files.hpp"

namespace explorer::cli {

using namespace holdem;

Result<Study> open_study(const Arguments& arguments, bool may_create) {
  if (arguments.text("FILE") == "-")
    return fail(Message::verbatim("A study must be a file, not \"-\"."));
  const auto path = path_from_utf8(arguments.text("FILE"));
  return may_create ? Study::open_or_create(path) : Study::open(path);
}

Result<StudyContents> read_study(const std::string& path) {
  return Study::open(path_from_utf8(path)).and_then(&Study::read);
}

Result<std::vector<Flop>> read_named_flops(const Arguments& arguments) {
  std::vector<Flop> flops;
  for (const std::string& text : arguments.texts("FLOP")) {
    EXPLORER_TRY(const Flop flop, parse_flop(text));
    flops.push_back(flop);
  }
  return flops;
}

void show_study_progress(const Arguments& arguments, const StudyProgress& progress,
                         const char* of_what) {
  arguments.show_progress(fmt::format("{} of {} {}, {:.0f} s left", progress.done, progress.total,
                                      of_what, progress.seconds_left));
}

AfterFlop progress_of_flops(const Arguments& arguments) {
  return [&arguments](const StudyFlop&, const StudyProgress& progress) {
    show_study_progress(arguments, progress, "flops");
  };
}

Result<Output> status_of(const Study& study) {
  EXPLORER_TRY(const StudyContents contents, study.read());
  Output output{{{"flops_done", contents.done.size()},
                 {"flops_total", contents.done.size() + contents.waiting.size()}}};
  output.warnings = contents.gaps();
  std::optional<double> worst;
  for (const StudyFlop& flop : contents.done) worst = std::max(worst, flop.exploitability_percent);
  if (worst) output.json["worst_exploitability_percent"] = *worst;
  const std::string settings = contents.settings ? contents.settings->text() : "";
  for (const std::string_view line : split(settings, "\n"))
    output.json["settings"][std::string(line.substr(0, line.find('=')))] =
        line.substr(line.find('=') + 1);
  return output;
}

Result<void> with_mix_hint(const Result<void>& result) {
  if (result || !result.error().is(Fault::unlike)) return result;
  return fail(Message::verbatim(result.error().cause.text() + " Pass --mix to pool them anyway."));
}

}  // namespace explorer::cli
