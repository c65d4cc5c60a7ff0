// Cards go by in mid-shoe, and the player keeps the count and bets by it. Values are in units.
#pragma once

#include "core/blackjack/counting/count_table.hpp"
#include "core/practice/drill.hpp"

namespace explorer::blackjack {

struct CountReply {
  double running = 0;
  std::optional<int> true_count;  // Floored. Unbalanced tags have none.
  double bet = 0;
};

std::string to_string(const CountReply& reply);  // "running 5 true 2 bet 4"
std::optional<CountReply> parse_count_reply(std::string_view text);

enum class CountPart : std::uint8_t { running_count, true_count, bet };
inline constexpr Names<CountPart, 3> kCountParts{{"running-count", "true-count", "bet"}};

// Its own choices are only the right reply and the nearest slips.
struct CountQuestion : practice::Question {
  // A bet is priced against the ramp's, by the edge at the true count. One that expects more has
  // no cost, though it is wrong: what it adds is risk.
  practice::Choice choice_of(const CountReply& reply) const;
  std::vector<CountPart> parts() const;  // That are asked.
  bool is_right(const CountReply& reply, CountPart part) const;
  double decks_left() const { return 1.0 * cards_left / kCardsInDeck; }

  double start = 0;  // The running count before the cards.
  std::vector<Value> cards;
  int cards_left = 0;  // After them. It is in half or quarter decks, as a player would judge it.
  CountReply right;
  double edge = 0;
};

// A run is shorter than `length` where fewer cards have been dealt.
practice::DrillPointer counting_drill(const CountTable& counts, const Ramp& ramp, int length);

}  // namespace explorer::blackjack
