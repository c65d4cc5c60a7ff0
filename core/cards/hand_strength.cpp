#include "core/cards/hand_strength.hpp"

namespace explorer {
namespace {

// std::popcount is a call on CPUs that a release must run on.
constexpr auto kRanksIn = [] {
  std::array<std::uint8_t, kAllRanks + 1> counts{};
  for (RankMask ranks = 0; ranks <= kAllRanks; ++ranks)
    counts[ranks] = static_cast<std::uint8_t>(std::popcount(ranks));
  return counts;
}();

RankMask highest(RankMask ranks, int count) {
  while (kRanksIn[ranks] > count) ranks &= ranks - 1;
  return ranks;
}

// One bit for the best straight, or 0.
RankMask best_straight(RankMask ranks) {
  const RankMask with_low_ace = ranks << 1U | ranks >> index_of(Rank::ace);
  const RankMask fours =
      with_low_ace & with_low_ace >> 1U & with_low_ace >> 2U & with_low_ace >> 3U;
  return std::bit_floor(fours & fours >> 1U);
}

Strength pack(HandCategory category, RankMask made, RankMask kickers = 0) {
  return static_cast<Strength>(category) << (2 * kRankCount) | made << kRankCount | kickers;
}

}  // namespace

Strength hand_strength(CardSet cards) {
  using enum HandCategory;
  RankMask any = 0;
  RankMask twice = 0;
  RankMask thrice = 0;
  RankMask all = 0;
  for (const Suit suit : kSuits) {
    const RankMask ranks = cards.ranks(suit);
    // Seven cards with a flush have no room for quads or a full house.
    if (kRanksIn[ranks] >= 5) {
      const RankMask run = best_straight(ranks);
      return run != 0 ? pack(straight_flush, run) : pack(flush, highest(ranks, 5));
    }
    all |= thrice & ranks;
    thrice |= twice & ranks;
    twice |= any & ranks;
    any |= ranks;
  }
  if (all != 0) return pack(quads, all, std::bit_floor(any & ~all));
  const RankMask set = std::bit_floor(thrice);
  if (set != 0 && twice != set) return pack(full_house, set, std::bit_floor(twice & ~set));
  if (const RankMask run = best_straight(any); run != 0) return pack(straight, run);
  if (set != 0) return pack(trips, set, highest(any & ~set, 2));
  const RankMask pairs = highest(twice, 2);
  return pack(static_cast<HandCategory>(kRanksIn[pairs]), pairs,
              highest(any & ~pairs, 5 - 2 * kRanksIn[pairs]));
}

}  // namespace explorer
