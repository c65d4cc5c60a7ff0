#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/result.hpp"

namespace explorer {

enum class Rank : std::uint8_t {
  two,
  three,
  four,
  five,
  six,
  seven,
  eight,
  nine,
  ten,
  jack,
  queen,
  king,
  ace
};
enum class Suit : std::uint8_t { clubs, diamonds, hearts, spades };

inline constexpr int kRankCount = 13;
inline constexpr int kSuitCount = 4;
inline constexpr int kDeckSize = 52;
inline constexpr std::string_view kRankLetters = "23456789TJQKA";
inline constexpr std::string_view kSuitLetters = "cdhs";

constexpr int index_of(Rank rank) { return static_cast<int>(rank); }
constexpr int index_of(Suit suit) { return static_cast<int>(suit); }

// One of the 52 cards, ordered by rank and then suit, or one of the two jokers that follow them.
class Card {
 public:
  constexpr Card() = default;
  constexpr Card(Rank rank, Suit suit) : Card(index_of(rank) * kSuitCount + index_of(suit)) {}
  constexpr explicit Card(int index) : index_(static_cast<std::uint8_t>(index)) {}

  constexpr int index() const { return index_; }
  constexpr bool is_joker() const { return index_ >= kDeckSize; }
  constexpr Rank rank() const { return static_cast<Rank>(index_ / kSuitCount); }
  constexpr Suit suit() const { return static_cast<Suit>(index_ % kSuitCount); }

  constexpr auto operator<=>(const Card&) const = default;

 private:
  std::uint8_t index_ = 0;
};

std::string to_string(Card card);  // "As", "Td", "JK"
std::string to_string(std::span<const Card> cards, std::string_view separator = " ");

// Cards as people type them: "AsQdJh", "[as, 10d]", "A♠ Q♦", full-width letters. No card may
// repeat, and "JK" may appear as often as the deck has jokers.
Result<std::vector<Card>> parse_cards(std::string_view text, int jokers = 0);

// The same, for exactly `count` cards.
Result<std::vector<Card>> parse_exactly(int count, std::string_view text, int jokers = 0);

}  // namespace explorer
