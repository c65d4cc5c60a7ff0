#include "core/video_poker/exact/rank_bag.hpp"

#include <algorithm>

namespace explorer::video_poker {
namespace {

// What a bag's number grows by when a rank is put after `size` others that are no higher. This is
// the combinatorial number system, with each rank raised by its place so that ranks may repeat.
constexpr auto kNumberAdded = [] {
  std::array<std::array<int, kJokerRank + 1>, 5> added{};
  for (int size = 0; size < 5; ++size) {
    for (int rank = 0; rank <= kJokerRank; ++rank)
      added[size][rank] = RankBag::first_of_size(size + 1) - RankBag::first_of_size(size) +
                          kChoose[rank + size][size + 1];
  }
  return added;
}();

}  // namespace

std::vector<RankBag> RankBag::all(const Deck& deck) {
  std::vector<RankBag> bags(1);
  bags.reserve(kChoose[kJokerRank + 6][5]);
  for (std::size_t next = 0; bags[next].size() < 5; ++next) {
    const RankBag bag = bags[next];
    for (int rank = bag.size() == 0 ? 0 : bag.ranks().back(); rank <= kJokerRank; ++rank) {
      if (bag.count(rank) < cards_of_rank(deck, rank)) bags.push_back(bag.with(rank));
    }
  }
  return bags;
}

RankBag::RankBag(std::span<const Card> cards) {
  for (const Card card : cards) *this = with(card.index() / kSuitCount);
}

int RankBag::count(int rank) const { return static_cast<int>(std::ranges::count(ranks(), rank)); }

RankBag RankBag::with(int rank) const {
  RankBag bag = *this;
  int place = bag.size_++;
  for (; place > 0 && ranks_[place - 1] > rank; --place) bag.ranks_[place] = ranks_[place - 1];
  bag.ranks_[place] = static_cast<std::uint8_t>(rank);
  return bag;
}

int RankBag::number() const {
  int number = 0;
  for (int place = 0; place < size_; ++place) number += kNumberAdded[place][ranks_[place]];
  return number;
}

std::array<std::uint16_t, kHoldCount> RankBag::hold_numbers() const {
  std::array<std::uint16_t, kHoldCount> numbers{};
  for (Hold top = 0; top < ranks_.size(); ++top) {
    for (Hold lower = 0; lower < 1U << top; ++lower) {
      numbers[lower | 1U << top] =
          static_cast<std::uint16_t>(numbers[lower] + kNumberAdded[kHoldSize[lower]][ranks_[top]]);
    }
  }
  return numbers;
}

}  // namespace explorer::video_poker
