#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "core/cards/hand_strength.hpp"
#include "core/holdem/game/player.hpp"
#include "core/holdem/game/street.hpp"
#include "core/holdem/range.hpp"

namespace explorer::holdem {

inline constexpr int kRiversLeft = kDeckSize - 8;  // Once both hands and a turn are known.

// Both players' hands on a board.
struct Matchup {
  CardSet board;
  PerPlayer<std::vector<Combo>> hands;
  PerPlayer<std::vector<double>> weights;
  PerPlayer<std::vector<int>> twins;  // The same combo among the other player's, or -1.

  // Keeps the hands that can meet an opponent, and scales each side's largest weight to 1.
  static Result<Matchup> make(CardSet board, const Range& oop, const Range& ip);
  Matchup after(Card card) const;

  // For each of a player's hands, the opponent's weight that shares no card with it.
  template <typename Weight>
  std::vector<double> opposing_weights(Player player, const Weight* opponent) const {
    std::array<double, kDeckSize> with_card{};
    double total = 0;
    for (std::size_t i = 0; i < hands[opponent_of(player)].size(); ++i) {
      total += opponent[i];
      with_card[hands[opponent_of(player)][i].high().index()] += opponent[i];
      with_card[hands[opponent_of(player)][i].low().index()] += opponent[i];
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
  std::span<const Entry> order(Player player) const { return order_[player]; }

 private:
  const Matchup& matchup_;
  PerPlayer<std::vector<Entry>> unsorted_;
  PerPlayer<std::vector<Entry>> order_;
  std::vector<std::uint64_t> kinds_;
};

}  // namespace explorer::holdem
