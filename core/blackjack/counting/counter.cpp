#include "core/blackjack/counting/counter.hpp"

#include <cmath>

#include "core/common/numbers.hpp"
#include "core/common/try.hpp"

namespace explorer::blackjack {

Counter::Counter(const Tags& tags) : tags_(tags) {
  const Shoe deck = Shoe::of_decks(1);
  for (const Value card : kValues) deck_sum_ += tags[card] * deck.counts[card];
  if (std::abs(deck_sum_) < 1e-9) deck_sum_ = 0;
  for (const Value card : kValues)
    spread_ += std::pow(tags[card] - deck_sum_ / kCardsInDeck, 2) * deck.counts[card];
  spread_ = std::sqrt(spread_ / kCardsInDeck);
}

double Counter::running_count(const Shoe& unseen) const {
  double running = deck_sum_;
  for (const Value card : kValues) running -= tags_[card] * unseen.counts[card];
  return running;
}

double Counter::count(const Shoe& unseen) const {
  return is_balanced() ? running_count(unseen) * kCardsInDeck / unseen.size()
                       : running_count(unseen);
}

double Counter::count_at(double richness, double unseen) const {
  if (is_balanced()) return richness * spread_ * kCardsInDeck;
  return deck_sum_ + unseen * (richness * spread_ - deck_sum_ / kCardsInDeck);
}

double Counter::richness_at(double count, double unseen) const {
  if (is_balanced()) return count / (spread_ * kCardsInDeck);
  return ((count - deck_sum_) / unseen + deck_sum_ / kCardsInDeck) / spread_;
}

CountRange Counter::usual_counts(int shoe_size) const {
  if (is_balanced()) {
    const double hi_lo_spread = std::sqrt(40.0 / kCardsInDeck);
    const int reach = std::max(1, static_cast<int>(std::lround(10 * spread_ / hi_lo_spread)));
    return {-reach, reach};
  }
  // From the first count to the last, and as far beyond as a count strays in mid-shoe.
  const double stray = spread_ * (2 + std::sqrt(shoe_size) / 2);
  const auto [low, high] = std::minmax({count_at(0, shoe_size), deck_sum_});
  return {static_cast<int>(std::floor(low - stray)), static_cast<int>(std::ceil(high + stray))};
}

Result<Penetration> parse_penetration(std::string_view text) {
  const std::string folded = fold_width(text);
  std::string_view amount = trim(folded);
  const bool is_percent = amount.ends_with('%');
  amount.remove_suffix(is_percent ? 1 : 0);
  const auto number = parse_number(amount, is_percent ? Limits{0, 100} : Limits{1, 1e6, true});
  if (number && *number > 0) return Penetration{*number, is_percent};
  return fail(Message("bad-penetration",
                      "%1 is not a penetration. Write the cards dealt, such as 234, or their share "
                      "of the shoe, such as 75%.")
                  .with(quote(text)));
}

// A single deck is often dealt to its last quarter.
int deepest_penetration(const Shoe& shoe) {
  constexpr int kLeastCardsLeft = 20;
  return shoe.size() - std::min(kLeastCardsLeft, (shoe.size() + 3) / 4);
}

Result<CountedTable> counted_table(const Setup& setup, const Tags& tags, Penetration penetration) {
  EXPLORER_CHECK(check_countable(setup.shoe));
  EXPLORER_CHECK(validate(setup.rules, setup.shoe));
  const int size = setup.shoe.size();
  const int cards =
      std::max(1, static_cast<int>(penetration.is_percent ? penetration.amount * size / 100 + 1e-9
                                                          : penetration.amount));
  if (cards <= deepest_penetration(setup.shoe)) return CountedTable{setup, tags, cards};
  return fail("penetration",
              Message("deep-penetration",
                      "A penetration of %1 cards could empty a shoe of %2 in the middle of a "
                      "round. Deal %3 at most.")
                  .with(cards, size, deepest_penetration(setup.shoe)));
}

}  // namespace explorer::blackjack
