#include "core/video_poker/advice/shorthand.hpp"

#include "core/video_poker/machine/line_titles.hpp"

namespace explorer::video_poker {
namespace {

HoldName made_hand(Pattern pattern) {
  constexpr std::array kLetters{"RF", "", "5K", "SF", "4K", "FH", "FL", "ST", "3K", "2P", "1P", ""};
  const std::string letters = kLetters.at(static_cast<std::size_t>(pattern));
  return {letters.empty() ? pattern_title(pattern) : Message::verbatim(letters),
          pattern_title(pattern)};
}

HoldName qualified(const HoldName& name, const Message& quality) {
  return {Message("shorthand", "%1 %2").with(name.shorthand, quality),
          Message("shorthand", "%1 (%2)").with(name.words, quality)};
}

HoldName set_hand(const HoldKinds& kinds, const HoldKind& kind) {
  const int size = kind.group.size - (kind.kicker != 0 ? 1 : 0);
  HoldName name = made_hand(size == 2   ? Pattern::pair
                            : size == 3 ? Pattern::trips
                                        : Pattern::quads);
  if (size > 2 || kinds.high_ranks() == 0 || kinds.high_ranks() == kAllRanks) return name;
  return qualified(name, (kind.ranks & kinds.high_ranks()) != 0 ? Message("shorthand", "high")
                                                                : Message("shorthand", "low"));
}

Message openness(const HoldKind& kind) {
  if (kind.gaps == 0) return Message("shorthand", "open");
  return kind.group.size == 4 ? Message("shorthand", "inside") : gaps_title(kind.gaps);
}

Message drawing_to(Pattern pattern, int size) {
  return Message("shorthand", "%1 to a %2").with(size, pattern_title(pattern));
}

HoldName drawing_hand(const HoldKind& kind, Pattern pattern) {
  const int size = kind.group.size;
  HoldName name{Message("shorthand", "%1 %2").with(size, made_hand(pattern).shorthand),
                drawing_to(pattern, size)};
  const bool has_gaps = pattern == Pattern::straight || pattern == Pattern::straight_flush;
  if (has_gaps) name = qualified(name, openness(kind));
  if (kind.group.wilds == 0) return name;
  return {Message("shorthand", "%1 (wild)").with(name.shorthand),
          Message("shorthand", "%1 with a wild card").with(name.words)};
}

}  // namespace

HoldName short_name(const HoldKinds& kinds, const HoldKind& kind) {
  using enum HoldKind::Family;
  const Message words = kinds.name(kind.group);
  switch (kind.group.family) {
    case dealt: {
      const PayLine& line = kinds.game().lines[kind.group.line];
      return line.condition.pattern == Pattern::wilds ? HoldName{line_title(line), line_title(line)}
                                                      : made_hand(line.condition.pattern);
    }
    case set:
    case set_and_kicker:
      return set_hand(kinds, kind);
    case two_pair:
      return made_hand(Pattern::two_pair);
    case royal_draw:
      if (kind.group.wilds > 0)
        return {Message("shorthand", "%1 wild RF").with(kind.group.size),
                drawing_to(Pattern::wild_royal, kind.group.size)};
      return drawing_hand(kind, Pattern::royal);
    case straight_flush_draw:
      return drawing_hand(kind, Pattern::straight_flush);
    case flush_draw:
      return drawing_hand(kind, Pattern::flush);
    case straight_draw:
      return drawing_hand(kind, Pattern::straight);
    case one_card:
      if (kind.group.wilds > 0 || (kind.ranks & kStraights.back()) == 0) return {words, words};
      return drawing_hand(kind, Pattern::royal);
    default:
      return {words, words};
  }
}

}  // namespace explorer::video_poker
