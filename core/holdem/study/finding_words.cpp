#include "core/holdem/study/finding_words.hpp"

#include <fmt/format.h>

#include <cmath>

namespace explorer::holdem {
namespace {

Message any_card_with(const AnyFactor& factor) {
  if (const OwnFactor* own = std::get_if<OwnFactor>(&factor))
    return Message("finding", "a card marked “%1”").with(own->title());
  return EnumArray<Factor, Message, kFactorCount>{
      {Message("finding", "an overcard"), Message("finding", "pairing the top card"),
       Message("finding", "a card between the top and middle cards"),
       Message("finding", "pairing the middle card"),
       Message("finding", "a card between the middle and bottom cards"),
       Message("finding", "pairing the bottom card"), Message("finding", "an undercard"),
       Message("finding", "pairing the board"), Message("finding", "a connecting card"),
       Message("finding", "a straight card"), Message("finding", "a flush card"),
       Message("finding", "a rag")}}[std::get<Factor>(factor)];
}

Message any_of_cards(const Regression& regression, const std::vector<Factor>& positions) {
  Message words = card_words(regression, positions.front());
  for (const Factor other : std::span(positions).subspan(1))
    words = Message("finding", "%1 or %2").with(words, card_words(regression, other));
  return words;
}

}  // namespace

Message card_words(const Regression& regression, const AnyFactor& factor) {
  Message words = any_card_with(factor);
  for (const OwnFactor& inner : regression.share_of(factor).inner_terms)
    words = Message("finding", "%1 (not “%2”)").with(words, inner.title());
  return words;
}

Message baseline_words(const Regression& regression, const std::vector<Factor>& baseline,
                       const AnyFactor& factor) {
  if (baseline.empty()) return Message("finding", "a card that is otherwise alike");
  std::vector<Factor> others;
  std::ranges::copy_if(kFactors, std::back_inserter(others), [&](Factor other) {
    return is_position(other) && factor != AnyFactor(other) &&
           std::ranges::count(baseline, other) == 0 &&
           !(factor == AnyFactor(Factor::pair) && pairs_board(other));
  });
  if (others.empty()) return Message("finding", "any other card");
  if (others.size() < baseline.size())
    return Message("finding", "any other card but %1").with(any_of_cards(regression, others));
  const Message cards = any_of_cards(regression, baseline);
  // What is left of a position without the user's term may all have some flag, such as flush.
  return regression.share_of(factor).inner_terms.empty()
             ? cards
             : Message("finding", "%1 that is otherwise alike").with(cards);
}

Message figure_words(const Subject& subject, Measure measure) {
  const Message equity =
      std::array{Message("finding", "equity against the whole range"),
                 Message("finding", "equity against the callers"),
                 Message("finding", "equity in this line"), Message("finding", "equity"),
                 Message("finding", "equity")}[static_cast<std::size_t>(subject.equity)];
  return Message("finding", "%1's %2")
      .with(*subject.whose(measure), measure == Measure::equity ? equity
                                     : measure == Measure::ev   ? Message("finding", "EV")
                                                              : Message("finding", "average bet"));
}

// To the margin's first digit, and further if the two would round to the same.
Message amount_words(const Subject& subject, Measure measure, double size, double margin,
                     Sign sign) {
  constexpr int kMostDecimals = 6;
  const double scale = measure == Measure::ev ? 1 : 100;
  int decimals = margin * scale >= 10 ? 0 : 1;
  const auto digits = [&](double value) {
    return std::round(std::abs(value) * scale * std::pow(10, decimals));
  };
  while (decimals < kMostDecimals && (digits(margin) < 2 || digits(margin) == digits(size)))
    ++decimals;
  const char* lead = sign == Sign::dropped || digits(size) == 0 ? "" : size > 0 ? "+" : "−";
  const std::string figures = fmt::format("{0}{1:.{3}f} ± {2:.{3}f}", lead, scale * std::abs(size),
                                          scale * margin, decimals);
  return measure == Measure::equity ? Message("finding", "%1 points").with(figures)
         : measure == Measure::ev   ? Message("finding", "%1 %2").with(figures, subject.chip_unit())
                                    : Message("finding", "%1% of the pot").with(figures);
}

}  // namespace explorer::holdem
