#pragma once

// A deal's best holds as the royal's value rises from 0. Its array is left uncleared, since
// clearing it would take a third of the time.

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

#include "core/video_poker/hold.hpp"

namespace explorer::video_poker {

inline constexpr double kUnitsPerCoin = 1000;

// A hold's EV as a straight line in the royal's value, in whole numbers so that ties are exact.
struct HoldLine {
  std::int64_t base;    // The other pays, in thousandths of a coin, times the denominator.
  std::int64_t royals;  // The chance of a royal, times the denominator.

  bool operator==(const HoldLine&) const = default;
};

// The royal value from which `steeper` is at least as good as `flatter`.
inline double crossing(const HoldLine& flatter, const HoldLine& steeper) {
  // One division of two exact integers rounds as reading the same number from text does, so a
  // strategy value that lands on a tie compares equal.
  return static_cast<double>(flatter.base - steeper.base) /
         (static_cast<double>(steeper.royals - flatter.royals) * kUnitsPerCoin);
}

class Envelope {
 public:
  // Five cards have royal cards in at most two different numbers, and a suit may have none.
  static constexpr int kMostLines = 4;

  // `highest` is the highest base of any hold. It is taken as if it had no royals: if it has, it
  // overtakes itself at once.
  explicit Envelope(std::int64_t highest) { lines_[0] = {highest, 0}; }
  // The flattest first. Of those with one slope, it keeps the best.
  void add(HoldLine line) {
    if (line.royals == lines_[size_ - 1].royals)
      line.base = std::max(line.base, lines_[--size_].base);
    lines_[size_++] = line;
  }

  const HoldLine& line(int index) const { return lines_[index]; }

  // For each line, the value from which it or a steeper one is the best. They rise, and a line that
  // is never the best has that of the next.
  std::array<double, kMostLines> thresholds() const {
    std::array<double, kMostLines> from{0, kNever, kNever, kNever};
    for (int steeper = 1; steeper < size_; ++steeper) {
      double beats_all = 0;
      for (int flatter = 0; flatter < steeper; ++flatter) {
        beats_all = std::max(beats_all, crossing(lines_[flatter], lines_[steeper]));
        from[flatter + 1] = std::min(from[flatter + 1], beats_all);
      }
    }
    return from;
  }

  const HoldLine& at(double strategy_royal) const {
    const auto reached = [=](double from) { return from <= strategy_royal; };
    return lines_[std::ranges::count_if(thresholds(), reached) - 1];
  }

  // Calls `visit(from, line)` for each line that is ever the best.
  template <typename Visitor>
  void visit_pieces(Visitor visit) const {
    const auto from = thresholds();
    for (int index = 0; index < size_; ++index) {
      if (index + 1 == size_ || from[index] < from[index + 1]) visit(from[index], lines_[index]);
    }
  }

 private:
  static constexpr double kNever = std::numeric_limits<double>::infinity();

  std::array<HoldLine, kMostLines> lines_;
  int size_ = 1;
};

}  // namespace explorer::video_poker
