#include "app/cli/solve_options.hpp"
#include "app/cli/study_options.hpp"

namespace explorer::cli {
namespace {

using namespace holdem;

Result<FlopList> read_flops(const Arguments& arguments) {
  const std::string text = arguments.text("--flops");
  if (text == "all") return all_flops();
  if (!text.starts_with("sample:")) {
    EXPLORER_TRY(FlopListReading list,
                 in_field("--flops",
                          arguments.read_text(text, kMostFlopListBytes).and_then(read_flop_list)));
    for (const Message& note : list.notes) arguments.warn(text, note);
    return std::move(list.flops);
  }
  EXPLORER_TRY(const int count, in_field("--flops", parse_integer(text.substr(text.find(':') + 1),
                                                                  1, kFlopClassCount)));
  EXPLORER_TRY(const int seed, arguments.integer("--seed", 0, 1'000'000'000, 1));
  return sample_flops(count, seed);
}

Result<FlopList> take_shard(const std::string& text, const FlopList& flops) {
  const auto parts = split(text, "/");
  if (parts.size() != 2) return fail(Message::verbatim(quote(text) + " is not K/N."));
  EXPLORER_TRY(const int count, parse_integer(parts[1], 1, 100'000));
  const auto number = parse_integer(parts[0], 1, count);
  if (!number) return fail(Message::verbatim("In " + quote(text) + ", " + number.error().text()));
  return shard_of(flops, *number, count);
}

Result<Output> run_run(const Arguments& arguments) {
  EXPLORER_TRY(SolveSetup setup, read_solve_setup(arguments));
  EXPLORER_TRY(const Viewpoint viewpoint, read_viewpoint(arguments, setup.spot));
  Situation situation = situation_of(setup.spot);
  for (const Player player : kPlayers) {
    EXPLORER_TRY(situation.seats[player],
                 arguments.parse("--" + to_string(player) + "-seat", parse_seat));
  }
  const StudySettings settings =
      StudySettings::of(situation, setup.spot.wheel, viewpoint, setup.options.accuracy,
                        arguments.has("--equity-only"));
  EXPLORER_CHECK(validate(settings));
  EXPLORER_TRY(FlopList flops, read_flops(arguments));
  EXPLORER_TRY(flops, in_field("--shard", take_shard(arguments.text("--shard", "1/1"), flops)));
  EXPLORER_TRY(Study study, open_study(arguments, true));
  EXPLORER_CHECK(study.plan(settings, flops));
  const Result<void> ran = flops.empty() ? Result<void>()
                                         : run_study(study, flops, setup.options.most_megabytes,
                                                     progress_of_flops(arguments));
  arguments.show_progress("");
  return ran.and_then([&] { return status_of(study); });
}

}  // namespace

Command study_run() {
  Options line = line_options();
  std::erase_if(line, [](const Option& option) { return option.name == "--max-iterations"; });
  return {"study run",
          "Compute flops into a study; the same command again goes on where it stopped",
          Options{study_file_option(),
                  {"--flops", "LIST-FILE|all|sample:N", "Which flops", true},
                  {"--seed", "N", "For a sample (1)"},
                  {"--shard", "K/N", "Only every Nth flop, from the Kth"},
                  {"--equity-only", "", "Exact equities, with no solving"},
                  {"--oop-seat", "NAME", "What the findings call OOP, such as BB"},
                  {"--ip-seat", "NAME", "Likewise IP"}} +
              line + any_line_options() + viewpoint_options(),
          run_run};
}

}  // namespace explorer::cli
