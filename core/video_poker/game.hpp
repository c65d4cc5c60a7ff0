#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/cards/card_set.hpp"

namespace explorer::video_poker {

// What five cards must make. A hand matches every pattern that it contains: a full house is also
// three of a kind, two pair and a pair.
enum class Pattern : std::uint8_t {
  royal,  // With no wild card.
  wild_royal,
  five_of_a_kind,
  straight_flush,
  quads,
  full_house,
  flush,
  straight,
  trips,
  two_pair,
  pair,
  wilds,  // Any hand with the given number of wild cards.
};

struct Condition {
  Pattern pattern = Pattern::royal;
  RankMask ranks = kAllRanks;    // Of the set: the three of a full house, either of two pairs.
  RankMask kickers = kAllRanks;  // Of the fifth card beside quads or four wild cards.
  std::optional<int> wilds;      // Exactly this many wild cards.
  std::optional<int> jokers;     // Exactly this many of them jokers.

  bool operator==(const Condition&) const = default;
};

struct PayLine {
  std::string name;
  Condition condition;
  double amount = 0;  // Coins for the whole bet, or times the wheel's mean prize.
  bool on_wheel = false;

  bool operator==(const PayLine&) const = default;
};

// Jokers are always wild.
struct Deck {
  int jokers = 0;
  bool deuces_wild = false;

  int size() const { return kDeckSize + jokers; }
  int wild_cards() const { return jokers + (deuces_wild ? kSuitCount : 0); }
  bool is_wild(Card card) const {
    return card.is_joker() || (deuces_wild && card.rank() == Rank::two);
  }
  bool operator==(const Deck&) const = default;
};

struct Game {
  static constexpr int kMostLines = 32;
  static constexpr int kMostBet = 1000;
  static constexpr double kMostPay = 1e8;
  static constexpr double kMostRoyal = 1e9;

  std::string id;
  std::string title;
  Deck deck;
  int bet = 5;
  double wheel_mean = 0;
  double meter_start = 0;      // Where the progressive restarts after a royal; 0 if unknown.
  std::vector<PayLine> lines;  // The first is the royal.

  double pay(const PayLine& line) const { return line.amount * (line.on_wheel ? wheel_mean : 1); }
  double royal() const { return pay(lines.front()); }
  bool has_wheel() const;

  bool operator==(const Game&) const = default;
};

// Pays other than the royal have at most three decimals, so that holds compare exactly.
Result<void> validate(const Game& game);

// Sets a line's pay in coins, taking it off the wheel.
Result<Game> with_pay(Game game, std::string_view name, double coins);
Game with_royal(Game game, double coins);
Result<Game> with_wheel_mean(Game game, double coins);

// The built-in games, Aoguru first.
const std::vector<Game>& built_in_games();
Result<Game> find_game(std::string_view id);

// The game file of docs/file-formats.md.
inline constexpr std::size_t kMostGameFileBytes = 1'000'000;
Result<Game> read_game(std::string_view bytes);
std::string write_game(const Game& game);

}  // namespace explorer::video_poker
