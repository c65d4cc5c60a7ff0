#include "core/cards/card.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "core/common/text.hpp"
#include "core/common/try.hpp"

namespace explorer {
namespace {

constexpr std::string_view kCardSeparators = " \t\r\n,;/|-[](){}\"'";

bool take(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

std::optional<Rank> take_rank(std::string_view& text) {
  if (take(text, "10")) return Rank::ten;
  const std::size_t rank =
      text.empty() ? text.npos : std::string_view("23456789tjqka").find(text[0]);
  if (rank == text.npos) return std::nullopt;
  text.remove_prefix(1);
  return static_cast<Rank>(rank);
}

std::optional<Suit> take_suit(std::string_view& text) {
  constexpr std::array<std::string_view, 12> kSpellings = {"c", "d", "h", "s", "♣", "♦",
                                                           "♥", "♠", "♧", "♢", "♡", "♤"};
  for (std::size_t i = 0; i < kSpellings.size(); ++i) {
    if (take(text, kSpellings[i])) return static_cast<Suit>(i % kSuitCount);
  }
  return std::nullopt;
}

std::optional<Card> take_card(std::string_view& text) {
  const auto rank = take_rank(text);
  if (!rank) return std::nullopt;
  while (take(text, " ")) {
  }
  const auto suit = take_suit(text);
  return suit ? std::optional(Card(*rank, *suit)) : std::nullopt;
}

}  // namespace

std::string to_string(Card card) {
  if (card.is_joker()) return "JK";
  return {kRankLetters[index_of(card.rank())], kSuitLetters[index_of(card.suit())]};
}

std::string to_string(std::span<const Card> cards, std::string_view separator) {
  std::vector<std::string> names;
  for (const Card card : cards) names.push_back(to_string(card));
  return join(names, separator);
}

Result<std::vector<Card>> parse_cards(std::string_view text, int jokers) {
  const std::string typed = fold_width(text);
  const std::string lower = lowercase(typed);
  std::vector<Card> cards;
  int jokers_seen = 0;
  for (std::string_view rest = lower;;) {
    rest.remove_prefix(std::min(rest.find_first_not_of(kCardSeparators), rest.size()));
    if (rest.empty()) return cards;
    const std::string_view here = std::string_view(typed).substr(typed.size() - rest.size());
    const std::string_view word = here.substr(0, here.find_first_of(kCardSeparators));
    if (take(rest, "jk") || take(rest, "joker")) {
      if (jokers_seen == jokers) {
        return fail(
            Message("extra-joker", "%1 is one joker more than this deck has.").with(quote(word)));
      }
      cards.emplace_back(kDeckSize + jokers_seen++);
      continue;
    }
    const auto card = take_card(rest);
    if (!card) {
      return fail(Message("bad-card", "%1 is not a card. Write a rank and a suit, like As or Td.")
                      .with(quote(word)));
    }
    if (std::ranges::count(cards, *card) > 0) {
      return fail(Message("repeated-card", "The card %1 appears twice.").with(to_string(*card)));
    }
    cards.push_back(*card);
  }
}

Result<std::vector<Card>> parse_exactly(int count, std::string_view text, int jokers) {
  EXPLORER_TRY(auto cards, parse_cards(text, jokers));
  if (std::ssize(cards) != count) {
    return fail(Message("card-count", "%1 cards are needed, but %2 has %3.")
                    .with(count, quote(trim(text)), cards.size()));
  }
  return cards;
}

}  // namespace explorer
