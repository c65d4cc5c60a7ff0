#include "core/holdem/situations/situation.hpp"

#include "core/common/try.hpp"

namespace explorer::holdem {
namespace {

constexpr Action kFlopCheck{Move::Kind::check};

Result<std::string> parse_label(std::string_view text, int most_letters) {
  const std::string_view label = trim(text);
  const auto is_control = [](unsigned char byte) { return byte < ' '; };
  const auto starts_letter = [](unsigned char byte) { return (byte & 0xC0U) != 0x80; };
  if (!is_utf8_text(label) || std::ranges::any_of(label, is_control) ||
      std::ranges::count_if(label, starts_letter) > most_letters)
    return fail(Message("bad-name", "%1 is not one line of up to %2 characters.")
                    .with(quote(text), most_letters));
  return std::string(label);
}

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
  EXPLORER_TRY(std::string name, parse_label(text, kMostLetters));
  if (trim(fold_width(name)).empty()) return fail(Message("no-name", "It needs a name."));
  return name;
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
