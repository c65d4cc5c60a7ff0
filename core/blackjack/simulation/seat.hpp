#pragma once

// One player at a table, and all that a round needs. docs/counting.md has the conventions.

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
  static constexpr int kDepthSize = kAllCounts.size() * kEndings;

  explicit Endings(std::size_t depths) : rounds_(1 + depths * kDepthSize) {}

  // Of a push, at the first depth. Add a round's halves, and `kDepthSize` for each further depth.
  static constexpr int place_of(int count) {
    return 1 + (count - kAllCounts.lowest) * kEndings - kWorstLoss;
  }
  // Place 0 is for a lane that played nothing.
  void add(int place) { ++rounds_[place]; }

  void move_into(std::span<CountTallies> by_depth, double blackjack_pays);

 private:
  std::vector<std::uint32_t> rounds_;
};

struct Seat {
  static constexpr int kTagScale = 600;  // Tags are kept in these parts of a point.

  // `depths` rise, and one of them is the table's own penetration.
  Seat(const CountedTable& table, const SimulatedPlayer& player, std::vector<int> depths);

  // Whole numbers, so that one division in floats floors them exactly.
  int floored_count(std::int32_t running, int unseen) const {
    const float count =
        static_cast<float>(running) * count_times /
        (count_over + count_over_each_unseen * static_cast<float>(std::max(1, unseen)));
    const int toward_zero = static_cast<int>(count);
    return toward_zero - (count < static_cast<float>(toward_zero) ? 1 : 0);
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
  // The tags again, for a look-up within a register.
  alignas(16) std::array<std::uint8_t, 16> low_tag_bytes{};
  alignas(16) std::array<std::uint8_t, 16> high_tag_bytes{};
};

// Any round, one card at a time. `dealt` moves past its cards.
Halves play_round(const Seat& seat, const ShuffledShoes& shoes, int shoe, int& dealt);

struct ShoesToPlay {
  int first = 0;
  int end = kShoesAtOnce;
  int penetration = 0;  // One of the seat's.
};

// Each shoe in a vector lane. Returns how many rounds lay within the table's own penetration.
int play_shoes(const Seat& seat, const ShuffledShoes& shoes, ShoesToPlay which, Endings& endings);

}  // namespace explorer::blackjack
