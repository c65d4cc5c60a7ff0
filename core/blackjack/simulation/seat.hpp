#pragma once

// One player at a table, and all that a round needs. docs/counting.md has the conventions.

#include <cmath>
#include <span>

#include "core/blackjack/simulation/playbook.hpp"
#include "core/blackjack/simulation/tallies.hpp"

namespace explorer::blackjack {

// How a round ended, in half bets. A paid blackjack is a mark past all other wins, since it may pay
// anything; a lost insurance bet takes one from it as from the rest.
using Halves = int;
inline constexpr Halves kWorstLoss = -(4 * Rules::kMostSplitHands + 1);
inline constexpr Halves kPaidBlackjack = 4 * Rules::kMostSplitHands + 2;
inline constexpr int kEndings = kPaidBlackjack - kWorstLoss + 1;

// How many rounds had each ending, by the depth at which they began and by their count then. They
// go to the first of the seat's penetrations that lets them begin.
class Endings {
 public:
  explicit Endings(std::size_t depths) : rounds_(1 + depths * kAllCounts.size() * kEndings) {}

  // Its place is (depth * kAllCounts.size() + count) * kEndings + halves + kFirstPlace.
  static constexpr int kFirstPlace = 1 - kAllCounts.lowest * kEndings - kWorstLoss;
  static constexpr int kNoPlace = 0;  // For a lane that played nothing.
  void add(int place) { ++rounds_[place]; }

  void move_into(std::span<CountTallies> by_depth, double blackjack_pays);
  bool operator==(const Endings&) const = default;

 private:
  std::vector<std::uint32_t> rounds_;
};

struct Seat {
  static constexpr int kTagScale = 600;  // Tags are kept in these parts of a point.

  // `depths` rise, and one of them is the table's own penetration.
  Seat(const CountedTable& table, const Player& player, std::vector<int> depths);

  // Whole numbers, so that one division in floats floors them exactly.
  int floored_count(std::int32_t running, int unseen) const {
    return static_cast<int>(std::floor(
        static_cast<float>(running) * count_times /
        (count_over + count_over_each_unseen * static_cast<float>(std::max(1, unseen)))));
  }

  Rules rules;
  CountedShoe shoe;
  Playbook book;
  int insurance_index;
  int penetration;
  std::vector<int> penetrations;
  int most_dealt;  // By the end of the last round.
  float count_times = 1;
  float count_over = 0;
  float count_over_each_unseen = 0;
};

// Any round, one card at a time. `dealt` moves past its cards.
Halves play_round(const Seat& seat, const ShuffledShoes& shoes, int shoe, int& dealt);

// The shoes from `first` up to `last`, each in a vector lane. Returns how many rounds lay within
// the table's own penetration.
int play_shoes(const Seat& seat, const ShuffledShoes& shoes, int first, int last, Endings& endings);

}  // namespace explorer::blackjack
