#include "core/holdem/flop.hpp"

#include <algorithm>

#include "core/common/text.hpp"
#include "core/common/try.hpp"

namespace explorer::holdem {

Flop::Flop(Card a, Card b, Card c) : cards_{a, b, c} { std::ranges::sort(cards_, std::greater()); }

int Flop::suit_count() const {
  return static_cast<int>(
      std::ranges::count_if(kSuits, [this](Suit suit) { return set().ranks(suit) != 0; }));
}

bool Flop::allows_straight(bool wheel) const {
  return std::ranges::any_of(std::span(kStraights).subspan(wheel ? 0 : 1), [this](RankMask run) {
    return std::popcount(run & set().ranks()) == 3;
  });
}

std::vector<Card> Flop::turns() const {
  std::vector<Card> turns;
  for (int index = kDeckSize - 1; index >= 0; --index) {
    if (!set().contains(Card(index))) turns.emplace_back(index);
  }
  return turns;
}

std::string to_string(const Flop& flop) { return to_string(flop.cards(), ""); }

Result<Flop> parse_flop(std::string_view text) {
  EXPLORER_TRY(const auto cards, in_field("flop", parse_exactly(3, text)));
  return Flop(cards[0], cards[1], cards[2]);
}

Result<std::vector<double>> parse_bet_percents(std::string_view text) {
  std::string numbers = lowercase(fold_width(text));
  // Beside semicolons, a comma between digits is a decimal one: "33,3;66,7" is not four sizes.
  const auto pieces = split(numbers, ";");
  const auto has_decimal_comma = [](std::string_view piece) {
    return std::ranges::count(piece, ',') == 1 && !has_text(piece, ", ") && !has_text(piece, ".");
  };
  if (const auto piece = std::ranges::find_if(pieces, has_decimal_comma);
      pieces.size() > 1 && piece != pieces.end()) {
    return fail(Message("size-comma", "%1 may be one size or two. Write decimals with a point.")
                    .with(quote(*piece)));
  }
  std::ranges::replace(numbers, '%', ' ');
  return parse_numbers(trim(numbers) == "none" ? "" : numbers, kBetPercentLimits);
}

int default_flop_bet_percent(const Flop& flop, bool wheel) {
  return flop.suit_count() == 1 || flop.allows_straight(wheel) ? 25 : 35;
}

}  // namespace explorer::holdem
