#include "app/cli/solve_options.hpp"

#include <fmt/core.h>

#include "core/holdem/solver/solve.hpp"

namespace explorer::cli {
namespace {

using namespace holdem;

Result<void> read_setting(const Arguments& arguments, const std::string& flag, SolveSetting setting,
                          SolveSetup& setup) {
  if (!arguments.has(flag)) return {};
  return in_field(flag, assign(setup, setting, arguments.text(flag)));
}

Result<Path> parse_path(std::string_view text) {
  Path path;
  for (const std::string_view word : split(text, ", ")) {
    if (std::ranges::all_of(word, is_digit)) {
      EXPLORER_TRY(path.emplace_back(), parse_integer(word, 0, 99));
    } else {
      EXPLORER_TRY(const auto cards, parse_exactly(1, word));
      path.emplace_back(cards.front());
    }
  }
  return path;
}

}  // namespace

Options tree_options() {
  return {{"--oop-turn-bets", "N,N,...", "In percent of the pot, or none (35,70,100,120,150)"},
          {"--ip-turn-bets", "N,N,...", "(70)"},
          {"--river-bets", "N,N,...", "For both players (70)"},
          {"--oop-river-bets", "N,N,...", "In place of --river-bets for OOP"},
          {"--ip-river-bets", "N,N,...", "Likewise for IP"},
          {"--raises", "LIST", "none, or allin and multiples such as 2.5x (allin)"},
          {"--accuracy", "PERCENT", "The exploitability to reach, in percent of the pot (0.5)"},
          {"--max-iterations", "N", "Stop there, however accurate (20000)"},
          {"--max-memory", "MB", "Refuse a tree that needs more (4000)"}};
}

Options line_options() {
  return range_options(false) +
         Options{{"--pot", "X", "Before the flop bet (16)"},
                 {"--stack", "X", "Likewise (92.25)"},
                 {"--flop-bet", "PERCENT", "OOP's forced bet (25 or 35, by the flop)"},
                 {"--no-wheel", "", "A-2-3-4-5 is no run in that rule"}} +
         tree_options();
}

Options position_options() {
  return {{"--path", "STEPS",
           "Show this position: move numbers from 0, and cards dealt, such as 0,1,1,5h. In a line, "
           "start with the turn card"},
          {"--hands", "", "Show each hand's strategy, equity and EV there"}};
}

Result<SolveSetup> read_solve_setup(const Arguments& arguments) {
  SolveSetup setup{{.wheel = !arguments.has("--no-wheel")}};
  EXPLORER_TRY(setup.spot.oop, read_range(arguments, "--oop", default_oop_range()));
  EXPLORER_TRY(setup.spot.ip, read_range(arguments, "--ip", default_ip_range()));
  for (const SolveSetting setting : {SolveSetting::oop_river_bets, SolveSetting::ip_river_bets}) {
    EXPLORER_CHECK(read_setting(arguments, "--river-bets", setting, setup));
  }
  for (const SolveSetting setting : kSolveSettings.values()) {
    EXPLORER_CHECK(read_setting(arguments, "--" + kSolveSettings[setting], setting, setup));
  }
  return setup;
}

Result<Solver> solve(const Arguments& arguments, const SolveSetup& setup, Output& output) {
  EXPLORER_TRY(Solver solver, Solver::create(setup.spot, setup.options));
  holdem::solve(solver, [&](const std::optional<Accuracy>& now) {
    if (now)
      arguments.show_progress(fmt::format("Iteration {}: exploitability {:.3f}%", now->iterations,
                                          now->exploitability_percent));
  });
  const Accuracy& accuracy = solver.accuracy();
  arguments.show_progress("");
  output.json["oop_value_bounds"] = {accuracy.oop_value_low, accuracy.oop_value_high};
  output.json["exploitability_percent"] = accuracy.exploitability_percent;
  output.json["iterations"] = accuracy.iterations;
  if (accuracy.exploitability_percent > setup.options.accuracy) {
    output.warnings.push_back(Message::verbatim(
        "The iterations ran out before the accuracy was reached. Raise --max-iterations."));
  }
  return solver;
}

Result<void> add_position(const Arguments& arguments, Solver& solver, Output& output) {
  EXPLORER_TRY(const Path path, arguments.parse("--path", parse_path));
  EXPLORER_TRY(const Position position, solver.inspect(path));
  Table actions{position.kind == Position::Kind::ip_acts    ? "IP acts"
                : position.kind == Position::Kind::oop_acts ? "OOP acts"
                                                            : "Nobody acts here",
                {{"move"}, {"action"}, {"amount", 2}, {"frequency", 4}}};
  for (std::size_t move = 0; move < position.moves.size(); ++move) {
    actions.rows.push_back({{"move", move},
                            {"action", to_string(position.moves[move].kind)},
                            {"amount", position.moves[move].amount},
                            {"frequency", position.frequencies[move]}});
  }
  output.add("actions", actions);
  if (!arguments.has("--hands")) return {};
  Table hands{"", {{"hand"}, {"reach", 4}, {"equity", 4}, {"ev", 3}, {"strategy", 3}}};
  for (const HandPlay& play : position.hands)
    hands.rows.push_back({{"hand", to_string(play.combo)},
                          {"reach", play.reach},
                          {"equity", play.equity},
                          {"ev", play.ev},
                          {"strategy", play.strategy}});
  output.add("hands", hands);
  return {};
}

}  // namespace explorer::cli
