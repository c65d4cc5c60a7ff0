#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/common/names.hpp"
#include "core/holdem/solver/solver.hpp"

namespace explorer::holdem {

// What the hole cards add to the board, strongest first. What the board gives everyone does not
// count, so on K-K-7 a seven is second pair, and a hand that plays the board is air.
enum class HandKind : std::uint8_t {
  straight_or_better,
  set,  // Or trips.
  two_pair,
  overpair,
  top_pair,
  second_pair,  // Just one of the board's ranks is above it, as with queens on K-7-2.
  weaker_pair,
  draw,  // No pair, and one card from a flush or a straight. The river has none.
  air,
};

inline constexpr Names<HandKind, 9> kHandKinds{{"straight-or-better", "set", "two-pair", "overpair",
                                                "top-pair", "second-pair", "weaker-pair", "draw",
                                                "air"}};
inline std::string to_string(HandKind kind) { return kHandKinds[kind]; }

// The board has three to five cards, none of them the hand's.
HandKind kind_of(Combo hand, std::span<const Card> board);

// The combos of one kind, among the classes that these hands have. A class that is all of that kind
// is there whole, with the combos that the board blocks, so that the range is short to write.
Range range_of_kind(HandKind kind, const std::vector<HandPlay>& hands, std::span<const Card> board);

// The hands of one kind taken together, each by how often it gets here.
struct KindPlay {
  HandKind kind = HandKind::air;
  double combos = 0;  // A part of a combo counts as that part.
  double share = 0;   // Of the player's range.
  double equity = 0;
  double ev = 0;
  std::vector<double> strategy;  // Empty for the player who waits.
};

// Strongest first, without the kinds that never get here.
std::vector<KindPlay> play_by_kind(const std::vector<HandPlay>& hands, std::span<const Card> board);

}  // namespace explorer::holdem
