#pragma once

// Holds as players name them: by the cards kept, and for small holds also by the penalty cards
// among the discards, which spoil a flush or a straight.

#include <compare>
#include <vector>

#include "core/video_poker/analysis.hpp"
#include "core/video_poker/exact/draw_tables.hpp"

namespace explorer::video_poker {

struct HoldKind {
  enum class Family : std::uint8_t {
    dealt,
    set,
    set_and_kicker,
    two_pair,
    royal_draw,
    straight_flush_draw,
    flush_draw,
    straight_draw,
    high_cards,
    one_card,
    only_wilds,
    other
  };

  // What has a name: "3 to a royal".
  struct Group {
    Family family = Family::other;
    int size = 0;  // With the wild cards.
    int wilds = 0;
    int line = 0;             // The pay line of a dealt hand.
    bool suit_clear = false;  // No discard has its suit.
    int ranks_clear = 0;      // No discard is this near it in rank.
    auto operator<=>(const Group&) const = default;
  };

  Group group;
  // What tells the kinds of a group apart. A family uses the ranks, or the gaps and high cards.
  RankMask ranks = 0;
  RankMask kicker = 0;
  int gaps = 0;  // The straights that its cards cannot join, against as many cards in a row.
  int high = 0;  // Cards that would make a paying pair.

  auto operator<=>(const HoldKind&) const = default;
};

// Numbers the kinds of one game.
class HoldKinds {
 public:
  explicit HoldKinds(const Analysis& analysis);

  const std::vector<HoldKind>& all() const { return kinds_; }
  int find(const Deal& deal, Hold hold) const;  // By the cards kept alone.
  // That kind, and if asked each kind that adds a true statement about the discards.
  void find_all(const Deal& deal, Hold hold, bool with_penalties, std::vector<int>& kinds) const;

  Message name(const HoldKind::Group& group) const;
  Message qualified_name(const HoldKind::Group& group) const;  // With what it asks of the discards.
  Message detail(const HoldKind& kind) const;                  // "QJ", "1 gap, 2 high"

 private:
  HoldKind classify(std::span<const Card> cards) const;
  int count_gaps(RankMask ranks) const;

  const Analysis& analysis_;
  RankMask high_ranks_ = 0;
  std::vector<HoldKind> kinds_;
  std::vector<int> by_class_;
  std::vector<int> by_line_;
  std::vector<std::vector<int>> with_penalties_;  // By plain kind.
};

}  // namespace explorer::video_poker
