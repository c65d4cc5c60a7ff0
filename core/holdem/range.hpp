#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/cards/card_set.hpp"

namespace explorer::holdem {

// Two different hole cards.
class Combo {
 public:
  static constexpr int kCount = 1326;

  Combo(Card a, Card b) : high_(std::max(a, b)), low_(std::min(a, b)) {}
  static const std::vector<Combo>& all();  // By index.

  Card high() const { return high_; }
  Card low() const { return low_; }
  CardSet set() const { return CardSet(high_) | low_; }
  int index() const { return high_.index() * (high_.index() - 1) / 2 + low_.index(); }
  bool operator==(const Combo&) const = default;

 private:
  Card high_;
  Card low_;
};

std::string to_string(Combo combo);  // "AsKd"

// A cell of the 13 by 13 grid, aces first: pairs on the diagonal, suited hands above it.
struct HandClass {
  int row = 0;
  int column = 0;

  static HandClass of(Combo combo);
  std::vector<Combo> combos() const;
  bool operator==(const HandClass&) const = default;
};

std::string to_string(HandClass hand);  // "AKs"

// A weight from 0 to 1 for each combo.
class Range {
 public:
  double weight(Combo combo) const { return weights_[combo.index()]; }
  double weight(HandClass hand) const;  // The mean over its combos.
  void set(Combo combo, double weight) { weights_[combo.index()] = weight; }
  void set(HandClass hand, double weight);

  double combo_count(CardSet board = {}) const;  // Weighted, without those that the board blocks.
  bool operator==(const Range&) const = default;

 private:
  std::vector<double> weights_ = std::vector<double>(Combo::kCount);
};

inline constexpr std::size_t kMostRangeBytes = 1'000'000;

// The common notation, with PioSOLVER's, GTO Wizard's, GTO+'s or Equilab's weights; PioSOLVER's
// 1,326 weights; or MonkerSolver's lines.
Result<Range> parse_range(std::string_view text);
// Short text that parse_range reads back exactly.
std::string to_string(const Range& range);

struct RangeReading {
  Range range;
  std::vector<Message> warnings;  // About tokens that could be read another way.
};
Result<RangeReading> parse_range_with_warnings(std::string_view text);

struct RangeEntry {
  std::string name;  // "Folder / Name", "OOP" or "IP"; empty in a file that is one range.
  Result<RangeReading> reading;
};
// The UTF-8 text of an Equilab file, a PioSOLVER chart or tree configuration, or one range. There
// is at least one entry, and each stands or falls alone.
Result<std::vector<RangeEntry>> parse_range_entries(std::string_view text);
// As a tree configuration's do: "OOP", then "IP".
bool names_both_players(const std::vector<RangeEntry>& entries);

struct NamedRange {
  std::string name;
  Range range;
};
// The same from a file's bytes. It cannot warn, so one bad range refuses the file.
Result<std::vector<NamedRange>> read_range_file(std::string_view bytes);

// Plausible examples for the default line, not solved preflop play.
std::string default_oop_range();
std::string default_ip_range();

}  // namespace explorer::holdem
