#include "app/cli/solve_options.hpp"
#include "app/cli/solving.hpp"
#include "core/holdem/equity.hpp"
#include "core/holdem/game/outline.hpp"
#include "core/holdem/game/player.hpp"
#include "core/holdem/simple/simplification.hpp"

namespace explorer::cli {
namespace {

using namespace holdem;

Result<Simplification> read_whole_range(const Arguments& arguments, const Spot& spot) {
  if (spot.flop_line.empty())
    return fail(Message::verbatim("Give --flop-line, such as b35, or --turn-size."));
  for (const std::string flag : {"--flop-bet", "--follow", "--player"}) {
    if (arguments.has(flag)) return fail(Message::verbatim(flag + " goes with --turn-size."));
  }
  const Actions& line = spot.flop_line;
  return play_whole_range(spot, {line.begin(), line.end() - 1}, {line.back()});
}

Result<Simplification> read_one_size(const Arguments& arguments, Spot spot) {
  EXPLORER_TRY(const Viewpoint viewpoint, read_viewpoint(arguments, spot));
  if (spot.board.size() == 3) {
    EXPLORER_CHECK(line_to_turn(spot, viewpoint));
  }
  const Player player = measured_player(spot, viewpoint);
  if (arguments.text("--turn-size") == "each")
    return keep_one_turn_size(spot, player,
                              player == kOop ? spot.sizing.oop_turn : spot.sizing.ip_turn);
  EXPLORER_TRY(const auto sizes, arguments.parse("--turn-size", parse_bet_percents));
  return keep_one_turn_size(spot, player, sizes);
}

Json way_json(const Simplification& games, const SimplificationCost& cost, std::size_t way) {
  Json json{{"move", to_string(games.ways[way].kept)}};
  add_bounded("ev_lost", cost.loss(way), json);
  add_bounded("simple_ev", cost.ways[way], json);
  return json;
}

Result<Output> run_cost(const Arguments& arguments) {
  EXPLORER_TRY(SolveSetup setup, read_solve_setup(arguments));
  if (arguments.has("FLOP") || arguments.has("--board")) {
    EXPLORER_TRY(setup.spot.board,
                 parse_board(join(arguments.texts("FLOP"), " ") + arguments.text("--board")));
  }
  if (setup.spot.board.empty()) return fail(Message::verbatim("FLOP is required."));
  EXPLORER_TRY(const Simplification games, arguments.has("--turn-size")
                                               ? read_one_size(arguments, setup.spot)
                                               : read_whole_range(arguments, setup.spot));
  if (arguments.has("--estimate"))
    return cost_of({games.free, setup.options}, estimate_cost(games, setup.options));
  const auto priced = price(games, setup.options, progress_of_solve(arguments));
  arguments.show_progress("");
  EXPLORER_TRY(const SimplificationCost cost, priced);

  Output output{{{"player", to_string(games.player)}}};
  output.json.update(way_json(games, cost, cost.cheapest()));
  add_bounded("free_ev", cost.free, output.json);
  output.json["exploitability_percent"] = cost.worst_exploitability();
  if (cost.worst_exploitability() > setup.options.accuracy)
    output.warnings.push_back(ran_out_of_iterations());
  if (!arguments.has("--turn-size")) return output;
  Table sizes{"",
              {{"move"},
               {"ev_lost", 4},
               Table::low_of("ev_lost_bounds", 4),
               Table::high_of("ev_lost_bounds", 4),
               {"simple_ev", 4}}};
  for (std::size_t way = 0; way < games.ways.size(); ++way)
    sizes.rows.push_back(way_json(games, cost, way));
  output.add("sizes", std::move(sizes));
  return output;
}

}  // namespace

Command turn_cost() {
  return {
      "turn cost", "The EV lost by playing one flop move with the whole range, or one turn size",
      Options{
          {"FLOP", "CARDS", "Such as Ks7d2c. With --turn-size it may have its turn.", false, true},
          {"--board", "CARDS", "In place of FLOP"},
          {"--turn-size", "N,N,...|each",
           "Price keeping only this turn bet, and not the last move of --flop-line"}} +
          line_options() + any_line_options() + viewpoint_options() + one_solve_options(),
      run_cost};
}

}  // namespace explorer::cli
