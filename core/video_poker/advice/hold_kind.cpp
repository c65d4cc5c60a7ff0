#include "core/video_poker/advice/hold_kind.hpp"

#include <algorithm>
#include <map>

#include "core/video_poker/exact/hold_values.hpp"
#include "core/video_poker/line_titles.hpp"

namespace explorer::video_poker {
namespace {

using Family = HoldKind::Family;

std::string rank_letters(RankMask ranks) {
  std::string letters;
  for (int rank = kRankCount - 1; rank >= 0; --rank) {
    if ((ranks >> rank & 1U) != 0) letters += kRankLetters[rank];
  }
  return letters;
}

HoldKind classify_sets(const Shape& shape, HoldKind kind) {
  RankMask repeated = 0;
  for (int rank = 0; rank < kRankCount; ++rank)
    repeated |= (shape.counts[rank] > 1 ? 1U : 0U) << rank;
  const RankMask kickers = shape.ranks & ~repeated;
  if (std::popcount(repeated) == 2) {
    kind.group.family = Family::two_pair;
  } else if (std::popcount(kickers) <= 1) {
    kind.group.family = kickers == 0 ? Family::set : Family::set_and_kicker;
    kind.ranks = repeated;
    kind.kicker = kickers;
  }
  return kind;
}

Message set_name(int size) {
  return size == 2 ? Message("hold", "one pair") : line_title(size == 3 ? "trips" : "quads");
}

}  // namespace

HoldKinds::HoldKinds(const Analysis& analysis) : analysis_(analysis) {
  const Game& game = analysis.game();
  for (const PayLine& line : game.lines) {
    if (line.condition.pattern == Pattern::pair && game.pay(line) > 0)
      high_ranks_ |= line.condition.ranks;
  }
  std::map<HoldKind, int> numbers;
  const auto number = [&](const HoldKind& kind) {
    const auto [place, is_new] = numbers.try_emplace(kind, kinds_.size());
    if (is_new) kinds_.push_back(kind);
    return place->second;
  };
  for (const Representative& set : analysis.values().tables().classes().all())
    by_class_.push_back(number(classify(set.span())));
  for (int line = 0; line <= std::ssize(game.lines); ++line)
    by_line_.push_back(
        number({{line < std::ssize(game.lines) ? Family::dealt : Family::other, 5, 0, line}}));

  constexpr int kFarthestPenalty = 2;
  with_penalties_.resize(kinds_.size());
  for (std::size_t plain = 0; plain < with_penalties_.size(); ++plain) {
    HoldKind kind = kinds_[plain];
    const Family family = kind.group.family;
    const bool suited = family == Family::one_card || family == Family::royal_draw ||
                        family == Family::straight_flush_draw;
    if (!suited || kind.group.size - kind.group.wilds > 2) continue;
    for (int variant = 1; variant < 2 * (kFarthestPenalty + 1); ++variant) {
      kind.group.suit_clear = variant % 2 == 1;
      kind.group.ranks_clear = variant / 2;
      with_penalties_[plain].push_back(number(kind));
    }
  }
}

void HoldKinds::find_all(const Deal& deal, Hold hold, bool with_penalties,
                         std::vector<int>& kinds) const {
  kinds.assign(1, find(deal, hold));
  if (!with_penalties || with_penalties_[kinds.front()].empty()) return;
  CardSet held;
  CardSet discards;
  for (std::size_t i = 0; i < deal.cards.size(); ++i) {
    CardSet& part = (hold >> i & 1U) != 0 ? held : discards;
    if (!analysis_.game().deck.is_wild(deal.cards[i])) part = part | deal.cards[i];
  }
  const bool suit_clear = std::ranges::none_of(
      kSuits, [&](Suit suit) { return held.ranks(suit) != 0 && discards.ranks(suit) != 0; });
  for (const int kind : with_penalties_[kinds.front()]) {
    const HoldKind::Group& group = kinds_[kind].group;
    RankMask near = 0;
    for (int distance = 1; distance <= group.ranks_clear; ++distance)
      near |= held.ranks() << distance | held.ranks() >> distance;
    if ((suit_clear || !group.suit_clear) && (near & discards.ranks()) == 0) kinds.push_back(kind);
  }
}

Message HoldKinds::qualified_name(const HoldKind::Group& group) const {
  Message text = name(group);
  if (group.suit_clear) text = Message("hold", "%1, no discard of its suit").with(text);
  if (group.ranks_clear == 1) return Message("hold", "%1, no discard next in rank").with(text);
  return group.ranks_clear == 0
             ? text
             : Message("hold", "%1, no discard within %2 ranks").with(text, group.ranks_clear);
}

int HoldKinds::find(const Deal& deal, Hold hold) const {
  return hold == kHoldAll ? by_line_[analysis_.values().dealt_line(deal)]
                          : by_class_[deal.tallies[hold]];
}

// Returns -1 if the ranks fit no straight. A straight through a wild deuce needs a wild card, so
// it counts as lost.
int HoldKinds::count_gaps(RankMask ranks) const {
  bool fits = false;
  int gaps = 6 - std::popcount(ranks);
  for (const RankMask run : kStraights) {
    if ((ranks & ~run) != 0) continue;
    fits = true;
    if (!analysis_.game().deck.deuces_wild || (run & mask_of(Rank::two)) == 0) --gaps;
  }
  return fits ? gaps : -1;
}

HoldKind HoldKinds::classify(std::span<const Card> cards) const {
  const Shape shape(analysis_.game().deck, cards);
  const auto group = [&](Family family) {
    return HoldKind::Group{family, static_cast<int>(cards.size()), shape.wilds};
  };
  if (shape.naturals <= 1)
    return {group(shape.naturals == 0 ? Family::only_wilds : Family::one_card), shape.ranks};
  if (shape.has_pairs()) return classify_sets(shape, {group(Family::other)});
  const int gaps = count_gaps(shape.ranks);
  const int high = std::popcount(shape.ranks & high_ranks_);
  if (shape.suited && (shape.ranks & ~kStraights.back()) == 0)
    return {group(Family::royal_draw), shape.ranks};
  if (shape.suited)
    return {.group = group(gaps < 0 ? Family::flush_draw : Family::straight_flush_draw),
            .gaps = std::max(0, gaps),
            .high = high};
  if (high == shape.naturals && cards.size() < 4) return {group(Family::high_cards), shape.ranks};
  return gaps < 0 ? HoldKind{group(Family::other)}
                  : HoldKind{.group = group(Family::straight_draw), .gaps = gaps, .high = high};
}

Message HoldKinds::name(const HoldKind::Group& group) const {
  const bool wild = group.wilds > 0;
  switch (group.family) {
    case Family::dealt:
      return Message("hold", "dealt %1").with(line_title(analysis_.game().lines[group.line].name));
    case Family::set:
      return set_name(group.size);
    case Family::set_and_kicker:
      return Message("hold", "%1 with a kicker").with(set_name(group.size - 1));
    case Family::two_pair:
      return line_title("two-pair");
    case Family::royal_draw:
      return (wild ? Message("hold", "%1 to a wild royal") : Message("hold", "%1 to a royal"))
          .with(group.size);
    case Family::straight_flush_draw:
      return Message("hold", "%1 to a straight flush").with(group.size);
    case Family::flush_draw:
      return Message("hold", "%1 to a flush").with(group.size);
    case Family::straight_draw:
      return Message("hold", "%1 to a straight").with(group.size);
    case Family::high_cards:
      return Message("hold", "%1 unsuited high cards").with(group.size - group.wilds);
    case Family::one_card:
      return wild ? Message("hold", "wilds and one card") : Message("hold", "one card");
    case Family::only_wilds:
      return wild ? Message("hold", "wilds only") : Message("hold", "discard all");
    default:
      return Message("hold", "%1 unrelated cards").with(group.size);
  }
}

Message HoldKinds::detail(const HoldKind& kind) const {
  if (kind.ranks != 0)
    return Message::verbatim(rank_letters(kind.ranks) +
                             (kind.kicker != 0 ? "+" + rank_letters(kind.kicker) : ""));
  if (kind.group.family == Family::flush_draw) return Message("hold", "%1 high").with(kind.high);
  Message gaps = kind.gaps == 0   ? Message("hold", "no gap")
                 : kind.gaps == 1 ? Message("hold", "1 gap")
                                  : Message("hold", "%1 gaps").with(kind.gaps);
  return high_ranks_ == 0 ? gaps : Message("hold", "%1 with %2 high").with(gaps, kind.high);
}

}  // namespace explorer::video_poker
