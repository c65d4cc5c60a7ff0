#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/video_poker/exact/draw_tables.hpp"
#include "core/video_poker/exact/envelope.hpp"

namespace explorer::video_poker {

using HoldBases = std::array<std::int64_t, kHoldCount>;

// Draw tables with a pay table applied. Nothing here depends on what the royal pays.
class HoldValues {
 public:
  HoldValues(const Game& game, std::shared_ptr<const DrawTables> tables);

  const DrawTables& tables() const { return *tables_; }
  const std::shared_ptr<const DrawTables>& shared_tables() const { return tables_; }

  std::int64_t pay_sum(Tally tally) const { return pay_sums_[tally]; }
  bool fit_doubles() const { return fit_doubles_; }  // Whether those hold every base exactly.

  HoldBases bases(const Deal& deal) const;
  HoldLine line(const Deal& deal, const HoldBases& bases, Hold hold) const {
    return {bases[hold], deal.royals(hold) * tables_->draw_weight(hold)};
  }
  double ev(const HoldLine& line, double royal) const;

  Envelope envelope(const Deal& deal, const HoldBases& bases) const;

  // Of the holds with this line, the one with the least variance.
  Hold steadiest(const Deal& deal, const HoldBases& bases, const HoldLine& line) const;

  // The best hold with the royal at this value.
  Hold best(const Deal& deal, const HoldBases& bases, double strategy_royal) const;

  // The pay line that an outcome is paid on; one past the last for nothing.
  std::size_t paid_line(std::size_t outcome) const { return paid_lines_[outcome]; }

  std::size_t dealt_line(const Deal& deal) const {
    return paid_line(deal.tallies[kHoldAll] - kPartTallies);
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
  bool fit_doubles_ = false;
};

}  // namespace explorer::video_poker
