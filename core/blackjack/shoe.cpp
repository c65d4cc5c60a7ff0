#include "core/blackjack/shoe.hpp"

#include <numeric>

#include "core/common/numbers.hpp"
#include "core/common/text.hpp"
#include "core/common/try.hpp"

namespace explorer::blackjack {
namespace {

constexpr std::string_view kValueLetters = "A23456789T";

Result<std::vector<Value>> parse_values(std::string_view text) {
  const std::string folded = fold_width(text);
  std::vector<Value> values;
  for (const std::string_view word : split(folded, " \t\r\n,;+-")) {
    const std::string lower = lowercase(word);
    for (std::string_view rest = lower; !rest.empty();) {
      const bool spelt_ten = rest.starts_with("10");
      const std::size_t letter = std::string_view("a23456789tjqk").find(spelt_ten ? 't' : rest[0]);
      if (letter == std::string_view::npos) {
        return fail(
            Message("bad-value", "%1 is not a card. Write A, 2 to 9, or T.").with(quote(word)));
      }
      values.push_back(kValues[std::min<std::size_t>(letter, kValueCount - 1)]);
      rest.remove_prefix(spelt_ten ? 2 : 1);
    }
  }
  return values;
}

}  // namespace

std::string to_string(Value value) { return {kValueLetters[points(value) - 1]}; }

Result<Value> parse_value(std::string_view text) {
  EXPLORER_TRY(const auto values, parse_values(text));
  if (values.size() != 1)
    return fail(Message("not-one-card", "%1 is not one card.").with(quote(text)));
  return values.front();
}

std::string to_string(const Hand& hand) {
  std::vector<std::string> cards;
  for (const Value card : kValues) cards.insert(cards.end(), hand.count(card), to_string(card));
  return join(cards, ",");
}

Result<Hand> parse_hand(std::string_view text) {
  EXPLORER_TRY(const auto values, parse_values(text));
  Hand hand;
  for (const Value card : values) {
    hand = hand.with(card);
    if (hand.hard_total() > 21)
      return fail(Message("bust-hand", "The hand %1 is bust.").with(quote(text)));
  }
  if (hand.size() < 2) {
    return fail(Message("short-hand", "The hand %1 needs at least two cards.").with(quote(text)));
  }
  return hand;
}

Shoe Shoe::of_decks(int decks) {
  Shoe shoe;
  for (const Value card : kValues) shoe.counts[card] = decks * (card == Value::ten ? 16 : 4);
  return shoe;
}

Shoe Shoe::infinite_deck() { return {.counts = of_decks(1).counts, .infinite = true}; }

int Shoe::size() const { return std::accumulate(counts.begin(), counts.end(), 0); }

Shoe Shoe::without(Value card, int copies) const {
  Shoe rest = *this;
  if (!infinite) rest.counts[card] -= copies;
  return rest;
}

std::string to_string(const Shoe& shoe) {
  return format_numbers({shoe.counts.begin(), shoe.counts.end()});
}

Result<Shoe> parse_decks(std::string_view text) {
  const std::string word = lowercase(trim(fold_width(text)));
  if (word == "inf" || word == "infinite") return Shoe::infinite_deck();
  return parse_integer(text, 1, Shoe::kMostDecks).map(Shoe::of_decks);
}

Result<Shoe> parse_shoe(std::string_view text) {
  EXPLORER_TRY(const auto counts, parse_numbers(text, {0, Shoe::kMostOfAValue, true}));
  if (counts.size() != kValueCount) {
    return fail(Message("shoe-length", "A shoe is ten counts, for A, 2 to 9 and T, but %1 has %2.")
                    .with(quote(text), counts.size()));
  }
  Shoe shoe;
  for (const Value card : kValues) shoe.counts[card] = static_cast<int>(counts[points(card) - 1]);
  return shoe;
}

}  // namespace explorer::blackjack
