#include "core/blackjack/exact/split.hpp"

#include "core/blackjack/exact/split_hand.hpp"

namespace explorer::blackjack {
namespace {

// Coefficient i multiplies the chance that i given cards are all pair cards.
using Polynomial = std::array<double, std::tuple_size_v<SplitHandValues> + 1>;

// How many hands are played out with another card second, and how many as a pair.
struct SplitWeights {
  Polynomial unpaired{};
  Polynomial paired{};
};

// Adds times * p^pair_cards * (1 - p)^other_cards.
void add_term(Polynomial& sum, double times, int pair_cards, int other_cards) {
  for (int i = 0; i <= other_cards; ++i) {
    sum[pair_cards + i] += times;
    times *= -1.0 * (other_cards - i) / (i + 1);
  }
}

// Walks every sequence of second cards, up to the point where no more resplits can happen.
void weigh_deals(int most_hands, int pair_cards, int other_cards, SplitWeights& weights) {
  const int hands = 2 + pair_cards;
  if (hands < most_hands && other_cards < hands) {
    weigh_deals(most_hands, pair_cards + 1, other_cards, weights);
    weigh_deals(most_hands, pair_cards, other_cards + 1, weights);
    return;
  }
  if (other_cards > 0) add_term(weights.unpaired, other_cards, pair_cards, other_cards - 1);
  if (const int waiting = hands - other_cards; waiting > 0) {
    add_term(weights.unpaired, waiting, pair_cards, other_cards);
    add_term(weights.paired, waiting, pair_cards, other_cards);
  }
}

int terms_of_split(const Round& round, Value pair) {
  return 2 * round.rules().most_hands(pair) - 3;
}

SplitValues sum_over_deals(const Round& round, Value pair, const SplitHandValues& hand) {
  SplitWeights weights;
  weigh_deals(round.rules().most_hands(pair), 0, 0, weights);
  SplitValues sums{.once = 2 * (hand.front().unpaired + hand.front().paired)};
  Hand gone{pair, pair};
  double chance = 1;  // That the extra cards past the first are all pair cards.
  for (int term = 0; term < terms_of_split(round, pair) && chance != 0; ++term) {
    sums.resplit += chance * (weights.unpaired[term] * hand[term].unpaired +
                              weights.paired[term] * hand[term].paired);
    chance *= round.draw_chance(gone, pair);
    gone.add(pair);
  }
  return sums;
}

}  // namespace

double best_split_value(const Round& round, Value pair, const HandTable& unsplit) {
  const bool has_choices = pair != Value::ace || round.rules().hit_split_aces;
  const SplitStrategy strategy = has_choices ? round.rules().split_strategy : SplitStrategy::cdz;
  const auto best_without = [&](int extra) {
    return split_hand_values(round, pair, FacingHands(round.without(pair, extra), pair).values());
  };
  SplitHandValues hand =
      strategy == SplitStrategy::cdz ? split_hand_values(round, pair, unsplit) : best_without(1);
  for (int extra = 2; strategy == SplitStrategy::cdp && extra <= terms_of_split(round, pair) &&
                      round.without(pair, extra).can_deal({pair});
       ++extra)
    hand[extra - 1] = best_without(extra)[extra - 1];
  return sum_over_deals(round, pair, hand).resplit;
}

SplitValues split_values(const Round& round, Value pair, const Chooser& chooser) {
  return sum_over_deals(round, pair, split_hand_values(round, pair, chooser));
}

}  // namespace explorer::blackjack
