#include "core/holdem/range.hpp"

#include <fmt/format.h>

#include <optional>

#include "core/common/text.hpp"

namespace explorer::holdem {
namespace {

constexpr std::array kDefaultRanges = {
#include "default_ranges.inc"
};

Rank rank_at(int place) { return static_cast<Rank>(kRankCount - 1 - place); }

std::optional<double> even_weight(const Range& range, HandClass hand) {
  const std::vector<Combo> combos = hand.combos();
  const double first = range.weight(combos.front());
  return std::ranges::all_of(combos, [&](Combo combo) { return range.weight(combo) == first; })
             ? std::optional(first)
             : std::nullopt;
}

// Writes a row of classes, such as all the suited aces, as runs of one weight.
void write_runs(const Range& range, const std::vector<HandClass>& row,
                std::vector<std::string>& tokens) {
  const auto add = [&](const std::string& hands, double weight) {
    if (weight > 0) tokens.push_back(weight == 1 ? hands : fmt::format("{}:{}", hands, weight));
  };
  for (std::size_t first = 0, end = 1; first < row.size(); first = end++) {
    const auto weight = even_weight(range, row[first]);
    if (!weight) {
      for (const Combo combo : row[first].combos()) add(to_string(combo), range.weight(combo));
      continue;
    }
    while (end < row.size() && even_weight(range, row[end]) == weight) ++end;
    const std::string last = to_string(row[end - 1]);
    add(end == first + 1 ? last
        : first == 0     ? last + "+"
                         : to_string(row[first]) + "-" + last,
        *weight);
  }
}

}  // namespace

const std::vector<Combo>& Combo::all() {
  static const std::vector<Combo> combos = [] {
    std::vector<Combo> made;
    for (int high = 1; high < kDeckSize; ++high) {
      for (int low = 0; low < high; ++low) made.emplace_back(Card(high), Card(low));
    }
    return made;
  }();
  return combos;
}

std::string to_string(Combo combo) { return to_string(combo.high()) + to_string(combo.low()); }

HandClass HandClass::of(Combo combo) {
  const int high = kRankCount - 1 - index_of(combo.high().rank());
  const int low = kRankCount - 1 - index_of(combo.low().rank());
  return combo.high().suit() == combo.low().suit() ? HandClass{high, low} : HandClass{low, high};
}

std::vector<Combo> HandClass::combos() const {
  std::vector<Combo> combos;
  for (const Suit first : kSuits) {
    for (const Suit second : kSuits) {
      const bool belongs = row == column ? first < second : (first == second) == (row < column);
      if (belongs) combos.emplace_back(Card(rank_at(row), first), Card(rank_at(column), second));
    }
  }
  return combos;
}

std::string to_string(HandClass hand) {
  const std::string ranks{kRankLetters[index_of(rank_at(std::min(hand.row, hand.column)))],
                          kRankLetters[index_of(rank_at(std::max(hand.row, hand.column)))]};
  return ranks + (hand.row == hand.column ? "" : hand.row < hand.column ? "s" : "o");
}

double Range::weight(HandClass hand) const {
  const std::vector<Combo> combos = hand.combos();
  double sum = 0;
  for (const Combo combo : combos) sum += weight(combo);
  return sum / static_cast<double>(combos.size());
}

void Range::set(HandClass hand, double weight) {
  for (const Combo combo : hand.combos()) set(combo, weight);
}

double Range::combo_count(CardSet board) const {
  double count = 0;
  for (const Combo combo : Combo::all()) count += combo.set().overlaps(board) ? 0 : weight(combo);
  return count;
}

std::string to_string(const Range& range) {
  std::vector<std::string> tokens;
  std::vector<HandClass> row(kRankCount);
  for (int place = 0; place < kRankCount; ++place) row[place] = {place, place};
  write_runs(range, row, tokens);
  for (const bool suited : {true, false}) {
    for (int high = 0; high < kRankCount; ++high) {
      row.clear();
      for (int low = high + 1; low < kRankCount; ++low)
        row.push_back(suited ? HandClass{high, low} : HandClass{low, high});
      write_runs(range, row, tokens);
    }
  }
  return join(tokens, ",");
}

std::string default_oop_range() { return std::string(trim(kDefaultRanges[0])); }
std::string default_ip_range() { return std::string(trim(kDefaultRanges[1])); }

}  // namespace explorer::holdem
