#include "core/blackjack/rules.hpp"

#include <algorithm>
#include <ranges>

#include "core/blackjack/allowed.hpp"
#include "core/common/numbers.hpp"
#include "core/common/try.hpp"

namespace explorer::blackjack {
namespace {

int points_of_highest_cards(const Shoe& shoe, int cards) {
  int sum = 0;
  for (const Value card : std::views::reverse(kValues)) {
    const int taken = std::min(cards, shoe.counts[card]);
    sum += taken * points(card);
    cards -= taken;
  }
  return sum;
}

}  // namespace

// The dealer draws to 16, and each hand to 20 before its last card.
int points_a_round_can_take(const Rules& rules, const Shoe& shoe) {
  int most = 20 + points_of_highest_cards(shoe, 1);
  for (const Value pair : kValues) {
    const int hands = std::min(rules.most_hands(pair), shoe.counts[pair]);
    const int before_last_card = pair == Value::ace && !rules.hit_split_aces ? 1 : 20;
    most = std::max(most, hands * before_last_card + points_of_highest_cards(shoe, hands));
  }
  return most + 16;
}

bool Rules::may_double(const Hand& hand) const {
  if (hand.size() != 2 || doubling == Doubling::none) return false;
  if (doubling == Doubling::any) return true;
  return hand.total() <= 11 && hand.total() >= (doubling == Doubling::nine_to_eleven ? 9 : 10);
}

int Rules::most_hands(Value pair) const {
  return pair == Value::ace && !resplit_aces ? std::min(split_hands, 2) : split_hands;
}

Result<void> validate(const Rules& rules, const Shoe& shoe) {
  EXPLORER_CHECK(
      in_field("split-hands", check_limits(rules.split_hands, {1, Rules::kMostSplitHands})));
  EXPLORER_CHECK(in_field("blackjack-pays",
                          check_limits(rules.blackjack_pays, {0, Rules::kMostBlackjackPays})));
  if (rules.charlie != 0) {
    EXPLORER_CHECK(in_field("charlie", check_limits(rules.charlie, {Rules::kFewestCharlieCards,
                                                                    Rules::kMostCharlieCards})));
  }
  int shoe_points = 0;
  for (const Value card : kValues) {
    EXPLORER_CHECK(in_field("shoe", check_limits(shoe.counts[card], {0, Shoe::kMostOfAValue})));
    shoe_points += shoe.counts[card] * points(card);
  }
  const int needed = points_a_round_can_take(rules, shoe);
  if (shoe_points == 0 || (!shoe.infinite && shoe_points <= needed)) {
    return fail(
        "shoe",
        Message("shoe-runs-out",
                "The shoe %1 can run out within a round: its cards add up to %2 points, and a "
                "round under these rules can take %3. Add cards, or allow fewer split hands.")
            .with(to_string(shoe), shoe_points, needed));
  }
  return {};
}

}  // namespace explorer::blackjack
