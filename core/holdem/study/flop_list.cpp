#include "core/holdem/study/flop_list.hpp"

#include <algorithm>
#include <map>
#include <random>

#include "core/cards/suit_map.hpp"

namespace explorer::holdem {

Flop suit_class(const Flop& flop) {
  static const std::vector<SuitMap> renamings = SuitMap::all();
  const auto& [a, b, c] = flop.cards();
  Flop highest = flop;
  for (const SuitMap& renaming : renamings)
    highest = std::max(highest, Flop(renaming(a), renaming(b), renaming(c)));
  return highest;
}

FlopList all_flops() {
  std::map<Flop, double, std::greater<>> classes;
  for (int a = 0; a < kDeckSize; ++a) {
    for (int b = 0; b < a; ++b) {
      for (int c = 0; c < b; ++c) ++classes[suit_class({Card(a), Card(b), Card(c)})];
    }
  }
  FlopList flops;
  for (const auto& [flop, weight] : classes) flops.push_back({flop, weight});
  return flops;
}

// Sorted by texture and at random within it, evenly spaced picks are a proportional sample.
FlopList sample_flops(int count, std::uint32_t seed) {
  std::mt19937 random(seed);
  std::multimap<std::tuple<bool, int, bool, Rank, std::uint64_t>, WeightedFlop> by_texture;
  for (const WeightedFlop& entry : all_flops()) {
    const Flop& flop = entry.flop;
    by_texture.emplace(std::tuple(flop.is_paired(), flop.suit_count(), flop.allows_straight(),
                                  flop.top(), random()),
                       entry);
  }
  FlopList sample;
  std::size_t credit = random() % kFlopClassCount;
  for (const auto& [texture, entry] : by_texture) {
    credit += std::clamp(count, 0, kFlopClassCount);
    if (credit >= kFlopClassCount) sample.push_back(entry);
    credit %= kFlopClassCount;
  }
  return sample;
}

FlopList shard_of(const FlopList& flops, int number, int count) {
  FlopList shard;
  for (std::size_t index = number - 1; index < flops.size(); index += count)
    shard.push_back(flops[index]);
  return shard;
}

}  // namespace explorer::holdem
