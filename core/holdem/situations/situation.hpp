#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/holdem/game/player.hpp"
#include "core/holdem/solver/settings.hpp"

namespace explorer::holdem {

// All but the last are forced lines.
enum class FlopPlay : std::uint8_t { oop_bets, ip_bets, checked, other_line, free };
inline constexpr Names<FlopPlay, 5> kFlopPlays{
    {"oop-bets", "ip-bets", "checked", "other-line", "free"}};
inline std::string to_string(FlopPlay play) { return kFlopPlays[play]; }

using Seats = PerPlayer<std::string>;  // Such as BB and BTN. Blank where not known.

// A game that can be played on any board.
struct Situation {
  std::string name;
  Seats seats;
  FlopPlay flop_play = FlopPlay::oop_bets;
  // With no board and no locks. `flop_bet_percent` is either bettor's, and `flop_line` is only for
  // FlopPlay::other_line.
  Spot spot;

  bool has_ranges_of(const Spot& other) const {
    return spot.oop == other.oop && spot.ip == other.ip;
  }
  bool is_same_game(const Situation& other) const {
    return flop_play == other.flop_play && spot == other.spot;
  }
  bool operator==(const Situation&) const = default;
};

// The settings that are part of a situation. The others say how it is solved.
inline constexpr std::array kSituationSettings{
    SolveSetting::pot,           SolveSetting::stack,          SolveSetting::flop_bet,
    SolveSetting::oop_flop_bets, SolveSetting::ip_flop_bets,   SolveSetting::oop_turn_bets,
    SolveSetting::ip_turn_bets,  SolveSetting::oop_river_bets, SolveSetting::ip_river_bets,
    SolveSetting::raises,        SolveSetting::rake,           SolveSetting::rake_cap};

// The spot to solve. On a turn or a river, the pot and the stack are those of that street.
Spot spot_of(const Situation& situation, const std::vector<Card>& board, bool wheel = true);
// The situation that gives this spot on its board, with no name and no seats.
Situation situation_of(const Spot& spot);

// One line of text, trimmed. A seat's name may be blank.
Result<std::string> parse_seat(std::string_view text);
Result<std::string> parse_entry_name(std::string_view text);

// Their ranges are plausible examples, not solved preflop play. The first is the default.
const std::vector<Situation>& ready_made_situations();
std::vector<std::string> situation_names();
Result<Situation> find_situation(std::string_view name);
// The ready-made one that has both of this spot's ranges, or null.
const Situation* example_behind(const Spot& spot);

// As they are shown: a blank seat takes the example's name for it, or else OOP or IP.
Seats seat_names(const Situation& situation);

}  // namespace explorer::holdem
