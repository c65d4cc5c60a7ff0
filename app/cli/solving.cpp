#include "app/cli/solving.hpp"

#include <fmt/format.h>

#include "app/cli/position_options.hpp"
#include "core/common/files.hpp"
#include "core/holdem/equity.hpp"
#include "core/holdem/game/outline.hpp"
#include "core/holdem/solver/solve_file.hpp"

namespace explorer::cli {

using namespace holdem;

Result<Output> cost_of(const SolveSetup& largest, const Result<SolveCost>& estimate) {
  EXPLORER_TRY(const SolveCost cost, estimate);
  Output output{
      {{"megabytes", cost.megabytes}, {"seconds", cost.seconds}, {"compact", cost.is_compact}}};
  if (cost.megabytes > largest.options.most_megabytes)
    output.warnings.push_back(explain_too_large(largest, cost.megabytes));
  return output;
}

AfterIteration progress_of_solve(const Arguments& arguments) {
  return [&arguments](const std::optional<Accuracy>& now) {
    if (now)
      arguments.show_progress(fmt::format("Iteration {}: exploitability {:.3f}%", now->iterations,
                                          now->exploitability_percent));
  };
}

Message ran_out_of_iterations() {
  return Message::verbatim(
      "The iterations ran out before the accuracy was reached. Raise --max-iterations.");
}

Result<void> solve_and_save(const Arguments& arguments, Solver& solver, const std::string& file) {
  if (!file.empty()) {
    EXPLORER_CHECK(begin_solve_file(path_from_utf8(file)));
  }
  solve(solver, progress_of_solve(arguments));
  arguments.show_progress("");
  return file.empty() ? Result<void>() : solver.save(path_from_utf8(file));
}

Result<Solver> open_solve(const Arguments& arguments) {
  EXPLORER_TRY(const double megabytes,
               arguments.number("--max-memory", SolveOptions::kMegabyteLimits,
                                SolveOptions().most_megabytes));
  return Solver::open(path_from_utf8(arguments.text("FILE")), megabytes);
}

void add_accuracy(const Solver& solver, Output& output) {
  const Accuracy& accuracy = solver.accuracy();
  if (accuracy.has_bounds())
    output.json["oop_value_bounds"] = {accuracy.oop_value_low, accuracy.oop_value_high};
  output.json["exploitability_percent"] = accuracy.exploitability_percent;
  output.json["iterations"] = accuracy.iterations;
  if (accuracy.exploitability_percent <= solver.options().accuracy) return;
  output.warnings.push_back(
      solver.is_done()
          ? ran_out_of_iterations()
          : Message::verbatim(
                "This solve was saved before it reached its accuracy. Go on with: turn resume"));
}

void add_bounded(const std::string& key, const BoundedEv& value, Json& json) {
  json[key] = value.ev;
  if (value.bounds) json[key + "_bounds"] = {value.bounds->low, value.bounds->high};
}

void add_solution(const Spot& spot, const Steps& line, const Solution& solution, Output& output) {
  output.json["oop_ev"] = solution.oop_ev;
  output.json["ip_ev"] = solution.ip_ev;
  if (!solution.turns) return;
  output.json["line_frequency"] = solution.line_frequency;
  if (line.size() == 2 && std::get<holdem::Action>(line.back()).kind == Move::Kind::call) {
    output.json["ip_call_frequency"] = solution.ip_call_frequency;
    const Played bet = outline_position(spot, line)->history.front();
    output.json["flop_bet"] = std::get<Played::Decision>(bet.what).move.amount;
  }
  if (const auto doubt = solution.doubt()) output.warnings.push_back(*doubt);
}

Result<Output> describe_solve(const Arguments& arguments, Solver& solver) {
  const Spot& spot = solver.spot();
  Output output;
  EXPLORER_TRY(output.json["oop_equity"], oop_equity(spot.board, spot.oop, spot.ip));
  add_accuracy(solver, output);
  EXPLORER_TRY(const Solution solution, solver.solution());
  add_solution(spot, solution.turns ? *line_to_turn(spot, {}) : Steps(), solution, output);
  EXPLORER_TRY(const Steps path, read_path(arguments, spot));
  EXPLORER_CHECK(add_position(arguments, solver, path, output));
  return output;
}

}  // namespace explorer::cli
