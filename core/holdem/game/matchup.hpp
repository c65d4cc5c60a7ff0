#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "core/cards/hand_strength.hpp"
#include "core/holdem/range.hpp"

namespace explorer::holdem {

// Arrays over the two players are indexed by these.
inline constexpr int kOop = 0;
inline constexpr int kIp = 1;

inline constexpr int kRiversLeft = kDeckSize - 8;  // Once both hands and a turn are known.

// Both players' hands on a board.
struct Matchup {
  CardSet board;
  std::array<std::vector<Combo>, 2> hands;
  std::array<std::vector<double>, 2> weights;
  std::array<std::vector<int>, 2> twins;  // The same combo among the other player's, or -1.

  // Keeps the hands that can meet an opponent, and scales each side's largest weight to 1.
  static Result<Matchup> make(CardSet board, const Range& oop, const Range& ip);
  Matchup after(Card card) const;

  // For each of a player's hands, the opponent's weight that shares no card with it.
  template <typename Weight>
  std::vector<double> opposing_weights(int player, const Weight* opponent) const {
    std::array<double, kDeckSize> with_card{};
    double total = 0;
    for (std::size_t i = 0; i < hands[1 - player].size(); ++i) {
      total += opponent[i];
      with_card[hands[1 - player][i].high().index()] += opponent[i];
      with_card[hands[1 - player][i].low().index()] += opponent[i];
    }
    std::vector<double> opposing(hands[player].size());
    for (std::size_t i = 0; i < opposing.size(); ++i) {
      const Combo hand = hands[player][i];
      const double free = total - with_card[hand.high().index()] - with_card[hand.low().index()] +
                          (twins[player][i] < 0 ? 0 : opponent[twins[player][i]]);
      opposing[i] = free > 1e-14 * total ? free : 0;  // Else it is only rounding.
    }
    return opposing;
  }

  // The weight of all pairs of hands that share no card.
  template <typename Weight>
  double pair_weight(const Weight* oop, const Weight* ip) const {
    const std::vector<double> opposing = opposing_weights(kOop, ip);
    return std::inner_product(opposing.begin(), opposing.end(), oop, 0.0);
  }
  double pair_weight() const { return pair_weight(weights[kOop].data(), weights[kIp].data()); }

 private:
  void find_twins();
};

// Sorts a matchup's hands by strength on complete boards. It keeps its buffers between calls.
class ShowdownSorter {
 public:
  struct Entry {
    std::uint16_t hand;
    std::uint16_t tier;  // Equal for hands that tie, from 1 up.
  };

  explicit ShowdownSorter(const Matchup& matchup) : matchup_(matchup) {}

  void sort(CardSet board);
  // Weakest first, without the hands that the board blocks.
  std::span<const Entry> order(int player) const { return order_[player]; }

 private:
  const Matchup& matchup_;
  std::array<std::vector<Entry>, 2> unsorted_;
  std::array<std::vector<Entry>, 2> order_;
  std::vector<std::uint64_t> kinds_;
};

}  // namespace explorer::holdem
