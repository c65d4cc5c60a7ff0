#include "core/holdem/situations/flop_lines.hpp"

namespace explorer::holdem {
namespace {

bool puts_chips_in(const Action& action) {
  using enum Move::Kind;
  return action.kind == bet || action.kind == raise || action.kind == all_in;
}

Actions with_last_call(Actions line) {
  if (!line.empty() && puts_chips_in(line.back())) line.push_back({Move::Kind::call});
  return line;
}

}  // namespace

Actions flop_moves(const Spot& spot, const Viewpoint& viewpoint) {
  return with_last_call(spot.free_flop ? viewpoint.followed : spot.forced_line());
}

bool is_called_in(const Actions& line, Player player) {
  const bool is_oops_turn = line.size() % 2 == 0;
  return !line.empty() && line.back().kind == Move::Kind::call &&
         is_oops_turn == (player == Player::oop);
}

double pot_after(const Spot& spot, const Actions& line) {
  double called = 0;
  for (const Action& action : line) {
    if (action.kind == Move::Kind::bet) called = spot.pot * action.size / 100;
    if (action.kind == Move::Kind::raise) called *= action.size;
    if (action.kind == Move::Kind::all_in) called = spot.stack;
  }
  return spot.pot + 2 * std::min(called, spot.stack);
}

Actions line_to_follow(const std::vector<Actions>& lines, const Actions& wanted) {
  if (lines.empty()) return {};
  const Actions whole = with_last_call(wanted);
  return std::ranges::min(lines, {}, [&](const Actions& line) {
    return std::tuple(line != whole,
                      !std::ranges::equal(line, whole, {}, &Action::kind, &Action::kind),
                      std::ranges::count_if(line, puts_chips_in) != 1, line.size());
  });
}

}  // namespace explorer::holdem
