#pragma once

// Holds as players name them: by the cards kept, and for small holds also by the penalty cards
// among the discards, which spoil a flush or a straight.

#include <compare>
#include <map>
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

  HoldKind without_penalties() const {
    HoldKind plain = *this;
    plain.group.suit_clear = false;
    plain.group.ranks_clear = 0;
    return plain;
  }
  auto operator<=>(const HoldKind&) const = default;
};

// Kinds of one group can be listed on one line of a card, and so can all dealt hands.
inline bool can_share_a_line(const HoldKind& first, const HoldKind& second) {
  return first.group == second.group || (first.group.family == HoldKind::Family::dealt &&
                                         second.group.family == HoldKind::Family::dealt);
}

// How near the discards come to the cards held.
struct Discards {
  bool suit_clear = true;
  int ranks_clear = 0;

  bool allow(const HoldKind::Group& group) const {
    return (suit_clear || !group.suit_clear) && ranks_clear >= group.ranks_clear;
  }
};

std::string falling_ranks(RankMask ranks);  // "KQT"
Message gaps_title(int gaps);

// Numbers the kinds of one game.
class HoldKinds {
 public:
  explicit HoldKinds(const Analysis& analysis);

  const Analysis& analysis() const { return analysis_; }
  const Game& game() const { return analysis_.game(); }
  RankMask high_ranks() const { return high_ranks_; }  // Those whose pair pays.

  const std::vector<HoldKind>& all() const { return kinds_; }
  int find(const Deal& deal, Hold hold) const;  // By the cards kept alone.
  std::optional<int> number(const HoldKind& kind) const;
  // The kinds that add to one a statement about the discards.
  std::span<const int> with_penalties(int plain) const { return with_penalties_[plain]; }
  Discards discards(const Deal& deal, Hold hold) const;

  Message name(const HoldKind::Group& group) const;
  Message qualified_name(const HoldKind::Group& group) const;  // With what it asks of the discards.
  // What tells these kinds of one group from its others: "QJ", "1 gap with 2 high", "no gap".
  std::vector<Message> details(std::span<const int> line) const;

 private:
  HoldKind classify(const Shape& shape) const;
  int count_gaps(RankMask ranks) const;

  Analysis analysis_;
  RankMask high_ranks_ = 0;
  std::vector<HoldKind> kinds_;
  std::map<HoldKind, int> numbers_;
  std::vector<int> by_tally_;
  std::vector<int> by_line_;
  std::vector<std::vector<int>> with_penalties_;  // By plain kind.
};

}  // namespace explorer::video_poker
