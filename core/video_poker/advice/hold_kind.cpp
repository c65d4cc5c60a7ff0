#include "core/video_poker/advice/hold_kind.hpp"

#include <algorithm>

#include "core/video_poker/exact/hold_values.hpp"
#include "core/video_poker/machine/conditions.hpp"
#include "core/video_poker/machine/line_titles.hpp"

namespace explorer::video_poker {
namespace {

using HoldFamily = HoldKind::Family;

constexpr int kFarthestPenalty = 2;

HoldKind classify_sets(const Shape& shape, HoldKind kind) {
  const RankMask repeated = shape.at_least[2];
  const RankMask kickers = shape.ranks() & ~repeated;
  if (std::popcount(repeated) == 2) {
    kind.group.family = HoldFamily::two_pair;
  } else if (std::popcount(kickers) <= 1) {
    kind.group.family = kickers == 0 ? HoldFamily::set : HoldFamily::set_and_kicker;
    kind.ranks = repeated;
    kind.kicker = kickers;
  }
  return kind;
}

Message set_name(int size) {
  return size == 2 ? Message("hold", "one pair")
                   : pattern_title(size == 3 ? Pattern::trips : Pattern::quads);
}

}  // namespace

std::string falling_ranks(RankMask ranks) {
  const std::string rising = rank_list(ranks);
  return {rising.rbegin(), rising.rend()};
}

Message gaps_title(int gaps) {
  return gaps == 0   ? Message("hold", "no gap")
         : gaps == 1 ? Message("hold", "1 gap")
                     : Message("hold", "%1 gaps").with(gaps);
}

HoldKinds::HoldKinds(const Analysis& analysis) : analysis_(analysis) {
  const Game& game = analysis.game();
  for (const PayLine& line : game.lines) {
    if (line.condition.pattern == Pattern::pair && game.pay(line) > 0)
      high_ranks_ |= line.condition.ranks;
  }
  const auto number = [&](const HoldKind& kind) {
    const auto [place, is_new] = numbers_.try_emplace(kind, kinds_.size());
    if (is_new) kinds_.push_back(kind);
    return place->second;
  };
  by_tally_.resize(kPartTallies);
  for (const RankBag& bag : RankBag::all(game.deck)) {
    if (bag.size() == 5) break;
    for (const int suited : {0, 1})
      by_tally_[2 * bag.number() + suited] = number(classify(Shape(game.deck, bag, suited == 1)));
  }
  for (int line = 0; line <= std::ssize(game.lines); ++line)
    by_line_.push_back(number(
        {{line < std::ssize(game.lines) ? HoldFamily::dealt : HoldFamily::other, 5, 0, line}}));

  with_penalties_.resize(kinds_.size());
  for (std::size_t plain = 0; plain < with_penalties_.size(); ++plain) {
    HoldKind kind = kinds_[plain];
    const HoldFamily family = kind.group.family;
    const bool suited = family == HoldFamily::one_card || family == HoldFamily::royal_draw ||
                        family == HoldFamily::straight_flush_draw;
    if (!suited || kind.group.size - kind.group.wilds > 2) continue;
    for (int variant = 1; variant < 2 * (kFarthestPenalty + 1); ++variant) {
      kind.group.suit_clear = variant % 2 == 1;
      kind.group.ranks_clear = variant / 2;
      with_penalties_[plain].push_back(number(kind));
    }
  }
}

std::optional<int> HoldKinds::number(const HoldKind& kind) const {
  const auto found = numbers_.find(kind);
  return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

Discards HoldKinds::discards(const Deal& deal, Hold hold) const {
  const FiveCards cards = deal.cards();
  CardSet held;
  CardSet discards;
  for (std::size_t i = 0; i < cards.size(); ++i) {
    CardSet& part = (hold >> i & 1U) != 0 ? held : discards;
    if (!analysis_.game().deck.is_wild(cards[i])) part = part | cards[i];
  }
  Discards found{std::ranges::none_of(
      kSuits, [&](Suit suit) { return held.ranks(suit) != 0 && discards.ranks(suit) != 0; })};
  for (unsigned distance = 1; distance <= kFarthestPenalty; ++distance, ++found.ranks_clear) {
    if (((held.ranks() << distance | held.ranks() >> distance) & discards.ranks()) != 0) break;
  }
  return found;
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
                          : by_tally_[deal.tallies[hold]];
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

HoldKind HoldKinds::classify(const Shape& shape) const {
  const int size = shape.naturals + shape.wilds;
  const auto group = [&](HoldFamily family) { return HoldKind::Group{family, size, shape.wilds}; };
  if (shape.naturals <= 1)
    return {group(shape.naturals == 0 ? HoldFamily::only_wilds : HoldFamily::one_card),
            shape.ranks()};
  if (shape.has_pairs()) return classify_sets(shape, {group(HoldFamily::other)});
  const int gaps = count_gaps(shape.ranks());
  const int high = std::popcount(shape.ranks() & high_ranks_);
  if (shape.suited && (shape.ranks() & ~kStraights.back()) == 0)
    return {group(HoldFamily::royal_draw), shape.ranks()};
  if (shape.suited)
    return {.group = group(gaps < 0 ? HoldFamily::flush_draw : HoldFamily::straight_flush_draw),
            .gaps = std::max(0, gaps),
            .high = high};
  if (high == shape.naturals && size < 4) return {group(HoldFamily::high_cards), shape.ranks()};
  return gaps < 0 ? HoldKind{group(HoldFamily::other)}
                  : HoldKind{.group = group(HoldFamily::straight_draw), .gaps = gaps, .high = high};
}

Message HoldKinds::name(const HoldKind::Group& group) const {
  const bool wild = group.wilds > 0;
  switch (group.family) {
    case HoldFamily::dealt:
      return Message("hold", "dealt %1").with(line_title(game(), group.line));
    case HoldFamily::set:
      return set_name(group.size);
    case HoldFamily::set_and_kicker:
      return Message("hold", "%1 with a kicker").with(set_name(group.size - 1));
    case HoldFamily::two_pair:
      return pattern_title(Pattern::two_pair);
    case HoldFamily::royal_draw:
      return (wild ? Message("hold", "%1 to a wild royal") : Message("hold", "%1 to a royal"))
          .with(group.size);
    case HoldFamily::straight_flush_draw:
      return Message("hold", "%1 to a straight flush").with(group.size);
    case HoldFamily::flush_draw:
      return Message("hold", "%1 to a flush").with(group.size);
    case HoldFamily::straight_draw:
      return Message("hold", "%1 to a straight").with(group.size);
    case HoldFamily::high_cards:
      return Message("hold", "%1 unsuited high cards").with(group.size - group.wilds);
    case HoldFamily::one_card:
      return wild ? Message("hold", "wilds and one card") : Message("hold", "one card");
    case HoldFamily::only_wilds:
      return wild ? Message("hold", "wilds only") : Message("hold", "discard all");
    default:
      return Message("hold", "%1 unrelated cards").with(group.size);
  }
}

std::vector<Message> HoldKinds::details(std::span<const int> line) const {
  std::vector<Message> details;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const HoldKind& first = kinds_[line[at]];
    if (first.group.size == 5) {
      details.push_back(line_title(game(), first.group.line));
      continue;
    }
    if (first.ranks != 0) {
      details.push_back(
          Message::verbatim(falling_ranks(first.ranks) +
                            (first.kicker != 0 ? "+" + falling_ranks(first.kicker) : "")));
      continue;
    }
    // A run from the most high cards downward is one detail.
    const auto with_high = [&](int high) { return number({first.group, 0, 0, first.gaps, high}); };
    const bool has_most = !with_high(first.high + 1);
    int least = first.high;
    for (; has_most && at + 1 < line.size() && line[at + 1] == with_high(least - 1); ++at) --least;
    const Message high = least == first.high ? Message("hold", "%1 high").with(least)
                                             : Message("hold", "%1+ high").with(least);
    const Message gaps = gaps_title(first.gaps);
    details.push_back(first.group.family == HoldFamily::flush_draw ? high
                      : has_most && !with_high(least - 1)
                          ? gaps
                          : Message("hold", "%1 with %2").with(gaps, high));
  }
  return details;
}

}  // namespace explorer::video_poker
