#pragma once

// The units, the pot and the bet sizes, which reports give only in part.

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

// Each bet column's header, read beside the others: "Bet 1", "Bet 2" are no sizes.
std::vector<HeaderSize> header_sizes(const ReportLayout& layout);

// Each bet column's size in percent or in chips: from the options, the headers or the user's line.
// A last bet column that turns out to be the check gets that role.
Result<std::vector<HeaderSize>> settle_bet_sizes(ReportLayout& layout,
                                                 const std::vector<FlopRows>& flops,
                                                 const ReportScales& scales,
                                                 const ReportOptions& options, ReaderNotes& notes);

// "the default line" or "your line", for a note on what was assumed.
Message name_of_line(bool is_default);

}  // namespace explorer::holdem
