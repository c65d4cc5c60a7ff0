#include "core/holdem/ranges/hands.hpp"

#include "core/common/text.hpp"

namespace explorer::holdem {
namespace {

// "AK", "AKs", "QQ" or "AsKs": one end of a run of hands.
struct Shorthand {
  int high = 0;  // As index_of a rank.
  int low = 0;
  char suits = '\0';  // 's', 'o', or neither for both.
  std::optional<std::pair<Suit, Suit>> exact_suits;

  void add_to(std::vector<Combo>& combos) const {
    for (const Suit first : kSuits) {
      for (const Suit second : kSuits) {
        const bool fits = exact_suits       ? exact_suits == std::pair(first, second)
                          : high == low     ? first > second
                          : first == second ? suits != 'o'
                                            : suits != 's';
        if (fits)
          combos.emplace_back(Card(static_cast<Rank>(high), first),
                              Card(static_cast<Rank>(low), second));
      }
    }
  }
};

std::optional<Shorthand> read_exact_hand(std::string_view word) {
  const auto cards = parse_exactly(2, word);
  if (!cards || has_text(word, "-")) return std::nullopt;
  const Combo combo(cards->front(), cards->back());
  return Shorthand{.high = index_of(combo.high().rank()),
                   .low = index_of(combo.low().rank()),
                   .exact_suits = std::pair(combo.high().suit(), combo.low().suit())};
}

std::optional<Shorthand> read_shorthand(std::string_view word) {
  constexpr std::string_view kRanks = "23456789tjqka";
  if (word.size() < 2) return std::nullopt;
  if (word.size() > 3) return read_exact_hand(word);
  const std::size_t first = kRanks.find(word[0]);
  const std::size_t second = kRanks.find(word[1]);
  const char suits = word.size() == 3 ? word[2] : '\0';
  if (std::max(first, second) == kRanks.npos ||
      (word.size() == 3 && (first == second || (suits != 's' && suits != 'o'))))
    return std::nullopt;
  return Shorthand{static_cast<int>(std::max(first, second)),
                   static_cast<int>(std::min(first, second)), suits};
}

// Either the kicker moves, or both cards do, as in JJ-77 and T9s-65s.
std::optional<Hands> run_between(Shorthand from, Shorthand to) {
  if (from.suits != to.suits || from.exact_suits != to.exact_suits) return std::nullopt;
  if (from.low > to.low) std::swap(from, to);
  const bool both_move = to.high - from.high == to.low - from.low;
  if (!both_move && (from.high != to.high || to.high == to.low)) return std::nullopt;
  Hands hands;
  for (; from.low <= to.low; ++from.low, from.high += both_move ? 1 : 0) from.add_to(hands.combos);
  return hands;
}

Hands run_up_from(const Shorthand& from) {
  constexpr int kAce = index_of(Rank::ace);
  Shorthand top = from;
  if (from.high == from.low) {
    top.high = top.low = kAce;
  } else {
    top.low = top.high - 1;
  }
  return {run_between(from, top)->combos, from.high == from.low + 1 && from.high != kAce};
}

}  // namespace

std::optional<Hands> read_hands(std::string_view word) {
  constexpr std::size_t kLongest = 40;
  if (word.size() > kLongest) return std::nullopt;
  std::string plain = lowercase(word);
  for (std::size_t ten = 0; (ten = plain.find("10")) != std::string::npos;)
    plain.replace(ten, 2, "t");
  if (plain == "random" || plain == "any") return Hands{Combo::all()};

  const bool rises = plain.ends_with('+');
  const std::size_t sign = rises ? plain.size() - 1 : plain.find('-');
  const auto from = read_shorthand(plain.substr(0, sign));
  if (!from) return std::nullopt;
  if (rises) return run_up_from(*from);
  const auto to = sign == std::string::npos ? from : read_shorthand(plain.substr(sign + 1));
  return to ? run_between(*from, *to) : std::nullopt;
}

}  // namespace explorer::holdem
