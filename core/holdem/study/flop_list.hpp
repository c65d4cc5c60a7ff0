#pragma once

#include <cstdint>
#include <vector>

#include "core/holdem/flop.hpp"

namespace explorer::holdem {

struct WeightedFlop {
  Flop flop;
  double weight = 1;

  bool operator==(const WeightedFlop&) const = default;
};

using FlopList = std::vector<WeightedFlop>;

inline constexpr int kFlopClassCount = 1755;
inline constexpr std::size_t kMostFlopListBytes = 2'000'000;

inline constexpr Limits kWeightLimits{1e-6, 1e6};

// The flop that stands for all those that differ from this one only by suit.
Flop suit_class(const Flop& flop);

// One flop of each class that differs by more than suit, weighted by its 4, 12 or 24 members.
FlopList all_flops();

// `count` of those, with each texture (pairing, suits, straights, high card) in its due share.
// A seed gives the same sample on every system.
FlopList sample_flops(int count, std::uint32_t seed);

struct FlopListReading {
  FlopList flops;
  std::vector<Message> notes;
};

// UTF-8 text: flops apart by lines, commas or spaces, where "AsKd2c:2.5" carries a weight; or a
// spreadsheet's table.
Result<FlopListReading> read_flop_list(std::string_view text);

// Every `count`-th flop, from the `number`-th, counted from 1.
FlopList shard_of(const FlopList& flops, int number, int count);

}  // namespace explorer::holdem
