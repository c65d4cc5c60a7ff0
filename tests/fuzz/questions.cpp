// What a practice history may hold as a question, a topic or an answer.
#include "core/blackjack/practice/counting_drill.hpp"
#include "core/blackjack/practice/hand_question.hpp"
#include "core/holdem/practice/move_question.hpp"
#include "tests/fuzz/fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace explorer;
  if (const auto asked = blackjack::parse_asked_hand(input))
    require(to_string(blackjack::parse_asked_hand(to_string(*asked)).value()) == to_string(*asked));
  if (const auto reply = blackjack::parse_count_reply(input)) require(!to_string(*reply).empty());
  if (const auto topic = holdem::parse_move_topic(input))
    require(holdem::parse_move_topic(to_string(*topic)).has_value());
  if (const auto move = holdem::parse_asked_move(input))
    require(move->combo.high() != move->combo.low());
}
