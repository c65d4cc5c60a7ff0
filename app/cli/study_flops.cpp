#include "app/cli/study_options.hpp"

namespace explorer::cli {
namespace {

Result<Output> run_flops(const Arguments& arguments) {
  EXPLORER_TRY(const holdem::StudyContents contents, read_study(arguments.text("FILE")));
  Table table{"",
              {{"flop"},
               {"weight", 0},
               {"source"},
               {"player"},
               {"turns"},
               {"exploitability_percent", 3},
               {"line_frequency", 3}}};
  for (const holdem::StudyFlop& flop : contents.done) {
    table.rows.push_back({{"flop", to_string(flop.table.flop)},
                          {"weight", flop.weight},
                          {"source", flop.source},
                          {"player", to_string(player_of(flop))},
                          {"turns", flop.table.rows.size()},
                          {"exploitability_percent", json_or_null(flop.exploitability_percent)},
                          {"line_frequency", json_or_null(flop.line_frequency)}});
  }
  for (const auto& [flop, weight] : contents.waiting)
    table.rows.push_back({{"flop", to_string(flop)}, {"weight", weight}, {"source", "waiting"}});
  Output output;
  output.add("flops", std::move(table));
  return output;
}

}  // namespace

Command study_flops() {
  return {"study flops",
          "A study's flops, with their source and accuracy",
          {study_file_option()},
          run_flops};
}

}  // namespace explorer::cli
