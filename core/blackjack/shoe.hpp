#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/common/enum_array.hpp"
#include "core/common/result.hpp"

namespace explorer::blackjack {

// What a card is worth. Tens and faces are one value.
enum class Value : std::uint8_t { ace, two, three, four, five, six, seven, eight, nine, ten };

inline constexpr int kValueCount = 10;
inline constexpr std::array kValues = {Value::ace,  Value::two, Value::three, Value::four,
                                       Value::five, Value::six, Value::seven, Value::eight,
                                       Value::nine, Value::ten};

template <typename T>
using PerValue = EnumArray<Value, T, kValueCount>;

constexpr int points(Value value) { return static_cast<int>(value) + 1; }  // An ace as 1.
std::string to_string(Value value);
Result<Value> parse_value(std::string_view text);

// The cards that a player or the dealer holds, in no order.
class Hand {
 public:
  Hand() = default;
  Hand(std::initializer_list<Value> cards) {
    for (const Value card : cards) add(card);
  }

  void add(Value card, int copies = 1) {
    counts_[card] = static_cast<std::uint8_t>(counts_[card] + copies);
    size_ = static_cast<std::uint8_t>(size_ + copies);
    hard_total_ = static_cast<std::uint8_t>(hard_total_ + copies * points(card));
  }
  Hand with(Value card) const {
    Hand hand = *this;
    hand.add(card);
    return hand;
  }

  int count(Value card) const { return counts_[card]; }
  int size() const { return size_; }
  int hard_total() const { return hard_total_; }  // With every ace as 1.
  bool is_soft() const { return count(Value::ace) > 0 && hard_total_ <= 11; }
  int total() const { return hard_total_ + (is_soft() ? 10 : 0); }
  bool is_blackjack() const { return size_ == 2 && total() == 21; }
  bool is_pair_of(Value card) const { return size_ == 2 && count(card) == 2; }

  bool operator==(const Hand&) const = default;

 private:
  PerValue<std::uint8_t> counts_;
  std::uint8_t size_ = 0;
  std::uint8_t hard_total_ = 0;
};

std::string to_string(const Hand& hand);  // "A,5"

// "A,5", "A 5", "a5", "10,K". Two cards or more, and not bust.
Result<Hand> parse_hand(std::string_view text);

// The cards before the deal: the player's cards and the upcard are still in it.
struct Shoe {
  static constexpr int kMostDecks = 8;
  static constexpr int kMostOfAValue = 1000;

  PerValue<int> counts;
  bool infinite = false;  // The counts are then proportions that no draw changes.

  static Shoe of_decks(int decks);
  static Shoe infinite_deck();

  int size() const;
  Shoe without(Value card, int copies = 1) const;

  bool operator==(const Shoe&) const = default;
};

std::string to_string(const Shoe& shoe);          // The ten counts.
Result<Shoe> parse_decks(std::string_view text);  // "1" to "8", or "inf".
Result<Shoe> parse_shoe(std::string_view text);   // Ten counts, ace first.

}  // namespace explorer::blackjack
