#pragma once

// How a player keeps a count: by the true count if the tags are balanced, and else by the running
// count, which starts so that it ends the shoe at the tags' sum over one deck.

#include "core/blackjack/counting/counting.hpp"
#include "core/blackjack/setup.hpp"

namespace explorer::blackjack {

inline constexpr int kCardsInDeck = 52;
inline constexpr int kMostCount = 120;  // Either way, of a ramp's step or of a card's index.

struct CountRange {
  int lowest = 0;
  int highest = 0;

  constexpr int size() const { return highest - lowest + 1; }
  int clamp(int count) const { return std::clamp(count, lowest, highest); }
  bool operator==(const CountRange&) const = default;
};

inline constexpr CountRange kAllCounts{-kMostCount, kMostCount};

class Counter {
 public:
  explicit Counter(const Tags& tags);

  const Tags& tags() const { return tags_; }
  bool is_balanced() const { return deck_sum_ == 0; }

  double running_count(const Shoe& unseen) const;
  double count(const Shoe& unseen) const;  // The one that is played by, before it is floored.

  // A shoe's richness is how far its mean tag lies below a deck's, in standard deviations of one
  // card's tag. It puts every system on one scale: Hi-Lo's true count of +10 is 0.22.
  double poorness(Value card) const { return (tags_[card] - deck_sum_ / kCardsInDeck) / spread_; }
  double richness_at(double count, double unseen) const;
  double count_at(double richness, double unseen) const;

  // The counts that are worth a row each: -10 to +10 for Hi-Lo.
  CountRange usual_counts(int shoe_size) const;

 private:
  Tags tags_;
  double deck_sum_ = 0;
  double spread_ = 0;
};

// The cards dealt before the shuffle, as the user gives them.
struct Penetration {
  double amount = 75;
  bool is_percent = true;

  bool operator==(const Penetration&) const = default;
};

Result<Penetration> parse_penetration(std::string_view text);  // "234" or "75%".
int deepest_penetration(const Shoe& shoe);

// A table at which cards are counted.
struct CountedTable {
  Setup setup;
  Tags tags;
  int penetration = 0;  // No round begins once this many cards are dealt.

  double first_count() const { return Counter(tags).running_count(setup.shoe); }
  bool operator==(const CountedTable&) const = default;
};

// Refuses an infinite deck, and a cut that leaves too few cards for the last round.
Result<CountedTable> counted_table(const Setup& setup, const Tags& tags, Penetration penetration);

}  // namespace explorer::blackjack
