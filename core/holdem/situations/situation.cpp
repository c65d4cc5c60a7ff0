#include "core/holdem/situations/situation.hpp"

#include "core/common/text.hpp"

namespace explorer::holdem {
namespace {

constexpr Action kFlopCheck{Move::Kind::check};

}  // namespace

Spot spot_of(const Situation& situation, const std::vector<Card>& board, bool wheel) {
  Spot spot = situation.spot;
  spot.board = board;
  spot.wheel = wheel;
  spot.flop_line.clear();
  if (board.size() != 3) return spot;
  switch (situation.flop_play) {
    case FlopPlay::oop_bets:
      break;
    case FlopPlay::ip_bets:
      spot.flop_line = {kFlopCheck, spot.forced_line().front()};
      break;
    case FlopPlay::checked:
      spot.flop_line = {kFlopCheck, kFlopCheck};
      break;
    case FlopPlay::other_line:
      spot.flop_line = situation.spot.flop_line;
      break;
    case FlopPlay::free:
      spot.free_flop = true;
      break;
  }
  if (situation.flop_play != FlopPlay::oop_bets) spot.flop_bet_percent.reset();
  return spot;
}

Situation situation_of(const Spot& spot) {
  Situation situation{.spot = spot};
  Spot& own = situation.spot;
  own.board.clear();
  own.locks.clear();
  own.wheel = Spot().wheel;
  const Actions line = std::exchange(own.flop_line, {});
  const bool is_checked_first = line.size() == 2 && line.front() == kFlopCheck;
  if (std::exchange(own.free_flop, false)) {
    situation.flop_play = FlopPlay::free;
  } else if (is_checked_first && line.back() == kFlopCheck) {
    situation.flop_play = FlopPlay::checked;
  } else if ((is_checked_first || line.size() == 1) && line.back().kind == Move::Kind::bet) {
    situation.flop_play = is_checked_first ? FlopPlay::ip_bets : FlopPlay::oop_bets;
    own.flop_bet_percent = line.back().size;
  } else if (!line.empty()) {
    situation.flop_play = FlopPlay::other_line;
    own.flop_line = line;
  }
  return situation;
}

Result<std::string> parse_seat(std::string_view text) {
  constexpr int kMostLetters = 8;  // It is part of every heading.
  return parse_label(text, kMostLetters);
}

Result<std::string> parse_entry_name(std::string_view text) {
  constexpr int kMostLetters = 100;
  return parse_name(text, kMostLetters);
}

Seats seat_names(const Situation& situation) {
  const Situation* example = example_behind(situation.spot);
  Seats names = example != nullptr ? example->seats : Seats{{"OOP", "IP"}};
  for (const Player player : kPlayers) {
    if (!situation.seats[player].empty()) names[player] = situation.seats[player];
  }
  return names;
}

}  // namespace explorer::holdem
