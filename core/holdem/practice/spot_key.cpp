#include "core/holdem/practice/spot_key.hpp"

#include "core/holdem/game/locks_file.hpp"
#include "core/holdem/situations/situation.hpp"

namespace explorer::holdem {

namespace {

// Sizes that no decision uses, or the order of those that are used, would part one game's history.
Spot with_plain_sizes(Spot spot) {
  const BetSizing usual;
  spot.sizing = in_order(std::move(spot.sizing));
  if (spot.board.size() > 3) spot.flop_bet_percent.reset();
  if (spot.board.size() > 3 || !spot.free_flop) {
    spot.sizing.oop_flop = usual.oop_flop;
    spot.sizing.ip_flop = usual.ip_flop;
  }
  if (spot.board.size() > 4) {
    spot.sizing.oop_turn = usual.oop_turn;
    spot.sizing.ip_turn = usual.ip_turn;
  }
  return spot;
}

}  // namespace

std::string spot_key(const Spot& spot) {
  std::vector<std::string> lines{"board=" + to_string(spot.board, ""),
                                 "oop=" + to_string(spot.oop),
                                 "ip=" + to_string(spot.ip),
                                 "forced=" + to_string(spot.forced_line()),
                                 "flop-line=" + to_string(spot.flop_line),
                                 "locks=" + locks_to_json(spot.locks)};
  const SolveSetup setup{with_plain_sizes(spot)};
  for (const SolveSetting setting : kSituationSettings)
    lines.push_back(kSolveSettings[setting] + '=' + setting_value(setup, setting));
  return join(lines, "\n");
}

std::string spot_title(const Spot& spot) {
  return to_string(spot.board, "") + " pot=" + format_number(spot.pot) +
         " stack=" + format_number(spot.stack);
}

}  // namespace explorer::holdem
