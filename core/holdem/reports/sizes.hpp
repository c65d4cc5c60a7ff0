#pragma once

// The pot and the bet sizes, which reports give only in part.

#include "core/holdem/reports/rows.hpp"

namespace explorer::holdem {

// What a number in the file is multiplied by: 0.01 for percent, 1 for fractions.
struct ReportScales {
  double equity = 0.01;
  double frequency = 0.01;
};

ReportScales detect_scales(const ReportLayout& layout, const std::vector<FlopRows>& flops);

// EV / (equity * EQR), with no more digits than the report's rounding supports.
std::optional<double> pot_from_eqr(const std::vector<ReportRow>& rows, const ReportScales& scales);

struct BetSizes {
  std::vector<double> amounts;  // By column.
  std::vector<bool> in_chips;   // Else in percent of the pot.
  bool assumed = false;         // To be the default line's.
  bool chips_assumed = false;   // The headers give numbers with no unit.
};

// From the options, the headers or the default line. A last bet column that turns out to be the
// check gets that role.
Result<BetSizes> settle_bet_sizes(ReportLayout& layout, const std::vector<FlopRows>& flops,
                                  const ReportScales& scales, const ReportOptions& options);

// Tells the user what the report did not say.
void note_assumptions(const ReportLayout& layout, const ReportScales& scales, const BetSizes& sizes,
                      std::vector<Message>& notes);

}  // namespace explorer::holdem
