#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/video_poker/exact/draw_tables.hpp"

namespace explorer::video_poker {

// A hold's EV as a straight line in the royal's value, in whole numbers so that ties are exact.
struct HoldLine {
  Hold hold = 0;
  std::int64_t base = 0;    // The other pays, in thousandths of a coin, times the denominator.
  std::int64_t royals = 0;  // The chance of a royal, times the denominator.
};

// The royal value from which `steeper` is at least as good as `flatter`.
double crossing(const HoldLine& flatter, const HoldLine& steeper);

// A deal's best holds as the royal's value rises from 0.
struct Envelope {
  struct Piece {
    double from = 0;
    HoldLine line;
  };
  std::array<Piece, kSuitCount + 1> pieces;
  int size = 0;

  const HoldLine& at(double strategy_royal) const {
    int piece = size - 1;
    while (pieces[piece].from > strategy_royal) --piece;
    return pieces[piece].line;
  }
};

using HoldBases = std::array<std::int64_t, kHoldCount>;

// Draw tables with a pay table applied. Nothing here depends on what the royal pays.
class HoldValues {
 public:
  static constexpr double kUnitsPerCoin = 1000;

  HoldValues(const Game& game, std::shared_ptr<const DrawTables> tables);

  const DrawTables& tables() const { return *tables_; }
  const std::shared_ptr<const DrawTables>& shared_tables() const { return tables_; }

  HoldBases bases(const Deal& deal) const;
  HoldLine line(const Deal& deal, const HoldBases& bases, Hold hold) const {
    return {hold, bases[hold], deal.royals(hold) * tables_->draw_weight(hold)};
  }
  double ev(const HoldLine& line, double royal) const;

  // It has the lines only: `steadiest` gives the hold for one.
  Envelope envelope(const Deal& deal, const HoldBases& bases) const;

  // Of the holds with this line, the one with the least variance.
  Hold steadiest(const Deal& deal, const HoldBases& bases, const HoldLine& line) const;

  // The pay line that an outcome is paid on; one past the last for nothing.
  std::size_t paid_line(std::size_t outcome) const { return paid_lines_[outcome]; }

  std::size_t dealt_line(const Deal& deal) const {
    return paid_line(deal.tallies[kHoldAll] - tables_->classes().all().size());
  }

  // How many draws end on each pay line, and last on nothing.
  std::vector<std::int64_t> draw_counts(const Deal& deal, Hold hold) const;

 private:
  double mean_square(const Deal& deal, Hold hold) const;

  std::shared_ptr<const DrawTables> tables_;
  std::size_t line_count_;
  std::vector<std::size_t> paid_lines_;
  std::vector<std::int64_t> pay_sums_;  // By tally.
  std::vector<double> square_sums_;
};

}  // namespace explorer::video_poker
