#include "core/holdem/kinds/hand_kinds.hpp"

#include <bit>
#include <optional>

#include "core/cards/hand_strength.hpp"
#include "core/holdem/solver/class_play.hpp"

namespace explorer::holdem {
namespace {

constexpr int kRiverBoardSize = 5;

// The ranks that appear at least so often.
RankMask ranks_held(CardSet cards, int times) {
  RankMask held = 0;
  for (int rank = 0; rank < kRankCount; ++rank) {
    const RankMask bit = mask_of(static_cast<Rank>(rank));
    const auto copies =
        std::ranges::count_if(kSuits, [&](Suit suit) { return (cards.ranks(suit) & bit) != 0; });
    held |= copies >= times ? bit : 0;
  }
  return held;
}

int count_above(RankMask ranks, Rank rank) { return std::popcount(ranks >> (index_of(rank) + 1)); }

// From 1 for the wheel; 0 for none.
int best_straight(RankMask ranks) {
  int best = std::ssize(kStraights);
  while (best > 0 && (kStraights[best - 1] & ~ranks) != 0) --best;
  return best;
}

bool has_draw(Combo hand, CardSet board) {
  const CardSet all = board | hand.set();
  for (const Card card : {hand.high(), hand.low()}) {
    if (std::popcount(all.ranks(card.suit())) == 4) return true;
  }
  for (int rank = 0; rank < kRankCount; ++rank) {
    const RankMask next = mask_of(static_cast<Rank>(rank));
    if (best_straight(all.ranks() | next) > best_straight(board.ranks() | next)) return true;
  }
  return false;
}

// For a hand below a straight.
std::optional<HandKind> kind_by_pairs(Combo hand, CardSet board) {
  const Rank high = hand.high().rank();
  const Rank low = hand.low().rank();
  const RankMask board_pairs = ranks_held(board, 2);
  const RankMask matched = hand.set().ranks() & board.ranks();
  if (matched != 0 && (high == low || (matched & board_pairs) != 0)) return HandKind::set;
  // Only two pairs play, so higher ones on the board counterfeit the hand's.
  if (std::popcount(matched) == 2 && count_above(board_pairs, low) == 0) return HandKind::two_pair;
  if (matched == 0 && high != low) return std::nullopt;
  const Rank paired = (matched & mask_of(high)) != 0 ? high : low;
  if (count_above(board_pairs, paired) == 2) return std::nullopt;
  const int above = count_above(board.ranks(), paired);
  if (above == 0) return high == low ? HandKind::overpair : HandKind::top_pair;
  return above == 1 ? HandKind::second_pair : HandKind::weaker_pair;
}

}  // namespace

HandKind kind_of(Combo hand, std::span<const Card> board) {
  const CardSet shared(board);
  const bool is_river = shared.size() == kRiverBoardSize;
  const Strength strength = hand_strength(shared | hand.set());
  if (category_of(strength) >= HandCategory::straight) {
    const bool plays_the_board =
        ranks_held(shared, kSuitCount) != 0 || (is_river && strength == hand_strength(shared));
    return plays_the_board ? HandKind::air : HandKind::straight_or_better;
  }
  if (const auto made = kind_by_pairs(hand, shared)) return *made;
  return !is_river && has_draw(hand, shared) ? HandKind::draw : HandKind::air;
}

Range range_of_kind(HandKind kind, const std::vector<HandPlay>& hands,
                    std::span<const Card> board) {
  Range range;
  for (const HandPlay& play : hands) {
    const HandClass hand = HandClass::of(play.combo);
    bool is_whole = true;
    for (const Combo combo : hand.combos()) {
      if (combo.set().overlaps(CardSet(board))) continue;
      const bool is_of_kind = kind_of(combo, board) == kind;
      range.set(combo, is_of_kind ? 1 : 0);
      is_whole = is_whole && is_of_kind;
    }
    if (is_whole) range.set(hand, 1);
  }
  return range;
}

std::vector<KindPlay> play_by_kind(const std::vector<HandPlay>& hands,
                                   std::span<const Card> board) {
  EnumArray<HandKind, std::vector<HandPlay>, kHandKinds.words.size()> members;
  for (const HandPlay& play : hands) members[kind_of(play.combo, board)].push_back(play);
  std::vector<KindPlay> kinds;
  for (const HandKind kind : kHandKinds.values()) {
    if (const auto mean = mean_play(members[kind])) {
      kinds.push_back({kind, mean->reach * static_cast<double>(members[kind].size()), mean->weight,
                       mean->equity, mean->ev, mean->strategy});
    }
  }
  return kinds;
}

}  // namespace explorer::holdem
