// A hand against an upcard, as a question. Values are in bets.
#pragma once

#include "core/blackjack/strategy/strategy.hpp"
#include "core/practice/drill.hpp"

namespace explorer::blackjack {

enum class Grading : std::uint8_t { card, perfect };

struct AskedHand {
  Hand hand;
  Value upcard = Value::ace;
  bool is_insurance = false;  // Whether to take it, and not how to play.
  std::optional<int> count;   // Floored, with these cards seen.
};

// "A,5 v 5", "6,T v T at +2", "insure 9,T v A at +3"
std::string to_string(const AskedHand& asked);
std::optional<AskedHand> parse_asked_hand(std::string_view text);

// What the user's card says of it.
struct CardSays {
  CardCell cell;  // That decides.
  Play play;      // Of that cell, without its indices.
  std::vector<IndexPlay> index_plays;
  std::optional<int> insurance_index;
  std::optional<CardCell> unsplit_pair;  // That sends the hand to its total.
  std::size_t choice = 0;
};

// Its choices are the actions in their order, or else to insure and not to.
struct HandQuestion : practice::Question {
  AskedHand asked;
  std::vector<Action> actions;
  CardSays card;
  double bet = 1;  // In units, by the ramp at this count.
};

HandQuestion play_question(const AskedHand& asked, const ActionEvs& evs, const Rules& rules,
                           const Strategy& card);
// `ev` is for one unit of the insurance bet.
HandQuestion insurance_question(const AskedHand& asked, double ev, const Strategy& card);
void grade(HandQuestion& question, Grading grading);

inline constexpr std::string_view kInsureAnswer = "insure";

// For a subject: every rule, and the shoe.
std::string setup_key(const Setup& setup);

}  // namespace explorer::blackjack
