#include "core/video_poker/exact/matching.hpp"

#include <algorithm>

namespace explorer::video_poker {
namespace {

bool fits_run(const Shape& hand, RankMask run) {
  return !hand.has_pairs() && (hand.ranks() & ~run) == 0;
}

bool is_straight(const Shape& hand) {
  return std::ranges::any_of(kStraights, [&](RankMask run) { return fits_run(hand, run); });
}

// Whether the hand makes `first` cards of one rank and `second` cards of another.
bool makes_sets(const Shape& hand, int first, RankMask first_ranks, int second = 0,
                RankMask second_ranks = kAllRanks) {
  for (int used = 0; used <= std::min(hand.wilds, first); ++used) {
    const RankMask firsts = hand.at_least[first - used] & first_ranks;
    const RankMask seconds = hand.at_least[std::max(0, second + used - hand.wilds)] & second_ranks;
    if (firsts != 0 && seconds != 0 && !std::has_single_bit(firsts | seconds)) return true;
  }
  return false;
}

}  // namespace

Shape::Shape(const Deck& deck, const RankBag& bag, bool of_one_suit) {
  for (const int rank : bag.ranks()) {
    if (is_wild_rank(deck, rank)) {
      ++wilds;
      jokers += rank == kJokerRank ? 1 : 0;
      continue;
    }
    ++naturals;
    *std::ranges::find_if(at_least, [&](RankMask ranks) { return (ranks >> rank & 1U) == 0; }) |=
        1U << rank;
  }
  suited = naturals < 2 || (of_one_suit && !has_pairs());
}

bool matches(const Condition& condition, const Shape& hand) {
  if (condition.wilds.value_or(hand.wilds) != hand.wilds ||
      condition.jokers.value_or(hand.jokers) != hand.jokers)
    return false;
  switch (condition.pattern) {
    case Pattern::royal:
      return hand.wilds == 0 && hand.suited && fits_run(hand, kStraights.back());
    case Pattern::wild_royal:
      return hand.wilds > 0 && hand.suited && fits_run(hand, kStraights.back());
    case Pattern::five_of_a_kind:
      return makes_sets(hand, 5, condition.ranks);
    case Pattern::straight_flush:
      return hand.suited && is_straight(hand);
    case Pattern::quads:
      return makes_sets(hand, 4, condition.ranks, condition.kickers == kAllRanks ? 0 : 1,
                        condition.kickers);
    case Pattern::full_house:
      return makes_sets(hand, 3, condition.ranks, 2);
    case Pattern::flush:
      return hand.suited;
    case Pattern::straight:
      return is_straight(hand);
    case Pattern::trips:
      return makes_sets(hand, 3, condition.ranks);
    case Pattern::two_pair:
      return makes_sets(hand, 2, condition.ranks, 2);
    case Pattern::pair:
      return makes_sets(hand, 2, condition.ranks);
    case Pattern::wilds:
      return (hand.ranks() & ~condition.kickers) == 0;
  }
  return false;
}

LineSet matching_lines(const Game& game, const Shape& hand) {
  if (matches(game.lines.front().condition, hand)) return 1;
  LineSet lines = 0;
  for (std::size_t line = 1; line < game.lines.size(); ++line) {
    if (matches(game.lines[line].condition, hand)) lines |= 1U << line;
  }
  return lines;
}

}  // namespace explorer::video_poker
