#include "app/cli/solve_options.hpp"

#include "core/common/json_reader.hpp"
#include "core/holdem/game/locks_file.hpp"
#include "core/holdem/game/player.hpp"
#include "core/holdem/situations/pio_tree.hpp"

namespace explorer::cli {
namespace {

using namespace holdem;

Result<void> read_setting(const Arguments& arguments, const std::string& flag, SolveSetting setting,
                          SolveSetup& setup) {
  if (!arguments.has(flag)) return {};
  return in_field(flag, assign(setup, setting, arguments.text(flag)));
}

// With the board, if a file gives one.
Result<Spot> read_situation(const Arguments& arguments) {
  const std::string text = arguments.text("--situation");
  if (!text.starts_with('@')) return find_situation(text).map(&Situation::spot);
  const std::string path = text.substr(1);
  EXPLORER_TRY(PioTree tree, arguments.read_text(path, kMostRangeBytes).and_then(read_pio_tree));
  for (const Message& note : tree.notes) arguments.warn(path, note);
  tree.situation.spot.board = tree.board;
  return tree.situation.spot;
}

Result<Actions> parse_forced_line(std::string_view text) {
  if (trim(text).empty()) return fail(Message::verbatim("Give the moves, such as b35 or x,b33."));
  return parse_actions(text);
}

}  // namespace

Option memory_option() { return {"--max-memory", "MB", "Refuse a tree that needs more (4000)"}; }

Options stopping_options() {
  return {{"--accuracy", "PERCENT", "The exploitability to reach, in percent of the pot (0.5)"},
          {"--max-iterations", "N", "Stop there, however accurate (20000)"},
          memory_option()};
}

Options tree_options() {
  return Options{
             {"--oop-turn-bets", "N,N,...", "In percent of the pot, or none (35,70,100,120,150)"},
             {"--ip-turn-bets", "N,N,...", "(70)"},
             {"--river-bets", "N,N,...", "For both players (70)"},
             {"--oop-river-bets", "N,N,...", "In place of --river-bets for OOP"},
             {"--ip-river-bets", "N,N,...", "Likewise for IP"},
             {"--raises", "LIST", "none, or allin and multiples such as 2.5x (allin)"}} +
         stopping_options();
}

Options line_options() {
  return range_options(false) +
         Options{{"--pot", "X", "Before the flop bet (16)"},
                 {"--stack", "X", "Likewise (92.25)"},
                 {"--flop-bet", "PERCENT", "OOP's forced bet (25 or 35, by the flop)"},
                 {"--no-wheel", "", "A-2-3-4-5 is no run in that rule"}} +
         tree_options();
}

Options any_line_options() {
  return {
      {"--situation", "NAME|@FILE",
       "Take the ranges, stakes, sizes and rake from a PioSOLVER tree configuration, or from: " +
           join(situation_names(), ", ")},
      {"--oop-flop-bets", "N,N,...", "On a free flop (33)"},
      {"--ip-flop-bets", "N,N,...", "(33)"},
      {"--flop-line", "MOVES", "Force these with every hand, such as b35, x,b33 or x,x"},
      {"--rake", "PERCENT", "Of the final pot (0)"},
      {"--rake-cap", "CHIPS", "The most that is raked from one pot"}};
}

Options viewpoint_options() {
  return {{"--follow", "MOVES", "Solve the flop freely, and measure the turns after these moves"},
          {"--player", "oop|ip", "Whose turns to measure (the last bettor's, or OOP's)"}};
}

Options one_solve_options() {
  return {{"--locks", "FILE", R"(A JSON list: [{"path": "b33", "hands": "QQ+", "mix": {"c": 1}}])"},
          {"--estimate", "", "Give the memory and a rough time, and do not solve"}};
}

Options any_spot_options() {
  return any_line_options() + one_solve_options() +
         Options{{"--save", "FILE", "Keep the solve, for turn show, turn resume and the window"}};
}

Result<void> read_settings(const Arguments& arguments, SolveSetup& setup) {
  for (const SolveSetting setting : {SolveSetting::oop_river_bets, SolveSetting::ip_river_bets}) {
    EXPLORER_CHECK(read_setting(arguments, "--river-bets", setting, setup));
  }
  for (const SolveSetting setting : kSolveSettings.values()) {
    EXPLORER_CHECK(read_setting(arguments, "--" + kSolveSettings[setting], setting, setup));
  }
  return {};
}

void warn_of_flop_bets(const Arguments& arguments, const std::string& why) {
  for (const char* sizes : {"--oop-flop-bets", "--ip-flop-bets"}) {
    if (arguments.has(sizes)) arguments.warn(sizes, Message::verbatim(why));
  }
}

Result<Viewpoint> read_viewpoint(const Arguments& arguments, Spot& spot) {
  const std::array ways{"--flop-bet", "--flop-line", "--follow"};
  if (std::ranges::count_if(ways, [&](const char* flag) { return arguments.has(flag); }) > 1)
    return fail(Message::verbatim("Give only one of --flop-bet, --flop-line and --follow."));
  spot.free_flop = arguments.has("--follow");
  if (!spot.free_flop) warn_of_flop_bets(arguments, "It does nothing without --follow.");
  Viewpoint viewpoint;
  EXPLORER_TRY(viewpoint.followed, arguments.parse("--follow", parse_actions));
  if (arguments.has("--player")) {
    EXPLORER_TRY(viewpoint.player, arguments.parse("--player", parse_player));
  }
  return viewpoint;
}

Result<SolveSetup> read_solve_setup(const Arguments& arguments) {
  SolveSetup setup;
  Spot& spot = setup.spot;
  const bool has_situation = arguments.has("--situation");
  if (has_situation) {
    EXPLORER_TRY(spot, in_field("--situation", read_situation(arguments)));
  }
  spot.wheel = !arguments.has("--no-wheel");
  EXPLORER_TRY(spot.oop, read_range(arguments, "--oop",
                                    has_situation ? to_string(spot.oop) : default_oop_range()));
  EXPLORER_TRY(spot.ip, read_range(arguments, "--ip",
                                   has_situation ? to_string(spot.ip) : default_ip_range()));
  EXPLORER_CHECK(read_settings(arguments, setup));
  if (arguments.has("--flop-line")) {
    EXPLORER_TRY(spot.flop_line, arguments.parse("--flop-line", parse_forced_line));
  }
  if (arguments.has("--locks")) {
    EXPLORER_TRY(spot.locks,
                 arguments.read_text(arguments.text("--locks"), kMostLocksBytes, decode_document)
                     .and_then(parse_locks));
  }
  if (arguments.has("--rake-cap") && spot.rake.percent == 0)
    arguments.warn("--rake-cap", Message::verbatim("It does nothing without --rake."));
  if (arguments.has("--save") && arguments.has("--estimate"))
    arguments.warn("--save", Message::verbatim("It does nothing with --estimate."));
  return setup;
}

}  // namespace explorer::cli
