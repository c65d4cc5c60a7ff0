#include "core/holdem/reports/sizes.hpp"

#include "core/common/text.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/common/text.hpp"
#include "core/holdem/reports/column_roles.hpp"

namespace explorer::holdem {
namespace {

template <typename Test>
bool all_rows(const std::vector<FlopRows>& flops, Test test) {
  return std::ranges::all_of(
      flops, [&](const FlopRows& flop) { return std::ranges::all_of(flop.rows, test); });
}

double frequency_sum(const ReportRow& row) {
  return std::accumulate(row.frequencies.begin(), row.frequencies.end(), 0.0);
}

bool has_percent_signs(const ReportLayout& layout, std::optional<std::size_t> column) {
  return column && std::ranges::any_of(layout.rows, [&](const auto& row) {
           return *column < row.size() && row[*column].ends_with('%');
         });
}

std::optional<BetSizes> sizes_from_headers(const ReportLayout& layout) {
  BetSizes sizes;
  bool only_numbered = layout.format == ReportFormat::gto_plus;  // "Bet 1", "Bet 2", ...
  for (const std::size_t column : layout.all(ColumnRole::bet)) {
    const auto size = header_size(layout, column);
    if (!size) return std::nullopt;
    only_numbered = only_numbered && !size->in_percent &&
                    size->amount == (sizes.amounts.empty() ? std::floor(size->amount)
                                                           : sizes.amounts.back() + 1);
    sizes.amounts.push_back(size->amount);
    sizes.in_chips.push_back(!size->in_percent);
  }
  if (only_numbered && sizes.amounts.size() > 1) return std::nullopt;
  if (layout.format != ReportFormat::gto_plus || std::ranges::count(sizes.in_chips, true) == 0)
    return sizes;
  // The headers give no unit. The default line's own sizes are surely in percent.
  sizes.assumed = std::ranges::is_permutation(sizes.amounts, kDefaultTurnBets);
  sizes.chips_assumed = !sizes.assumed;
  if (sizes.assumed) sizes.in_chips.assign(sizes.amounts.size(), false);
  return sizes;
}

}  // namespace

ReportScales detect_scales(const ReportLayout& layout, const std::vector<FlopRows>& flops) {
  ReportScales scales;
  const bool small_equities =
      all_rows(flops, [](const ReportRow& row) { return row.equity.value_or(2) <= 1; });
  if (small_equities && !has_percent_signs(layout, layout.find(ColumnRole::equity)))
    scales.equity = 1;
  // Rare bets in percent look like fractions, so small sums alone do not decide.
  const bool small_sums =
      all_rows(flops, [](const ReportRow& row) { return frequency_sum(row) < 1.05; });
  const bool sums_of_one =
      all_rows(flops, [](const ReportRow& row) { return frequency_sum(row) > 0.95; });
  if (small_sums && (sums_of_one || scales.equity == 1) &&
      !has_percent_signs(layout, layout.find(ColumnRole::bet)))
    scales.frequency = 1;
  return scales;
}

std::optional<double> pot_from_eqr(const std::vector<ReportRow>& rows, const ReportScales& scales) {
  std::vector<double> pots;
  for (const ReportRow& row : rows) {
    const double share =
        row.equity.value_or(0) * row.eqr.value_or(0) * scales.equity * scales.equity;
    if (share > 1e-6 && row.ev > 1e-6) pots.push_back(*row.ev / share);
  }
  if (pots.empty()) return std::nullopt;
  std::ranges::sort(pots);
  const double median = pots[pots.size() / 2];
  const double doubt =
      std::clamp(pots[pots.size() * 3 / 4] - pots[pots.size() / 4], 1e-4 * median, 1e-2 * median);
  for (int decimals = -6; decimals <= 6; ++decimals) {
    const double scale = std::pow(10.0, std::abs(decimals));
    const double pot =
        decimals < 0 ? std::round(median / scale) * scale : std::round(median * scale) / scale;
    if (std::abs(pot - median) <= doubt) return pot;
  }
  return median;
}

Result<BetSizes> settle_bet_sizes(ReportLayout& layout, const std::vector<FlopRows>& flops,
                                  const ReportScales& scales, const ReportOptions& options) {
  const std::vector<std::size_t> columns = layout.all(ColumnRole::bet);
  if (columns.empty()) return BetSizes{};
  if (const auto sizes = sizes_from_headers(layout); sizes && options.bets.empty()) return *sizes;

  BetSizes sizes{.amounts = options.bets, .assumed = options.bets.empty()};
  if (sizes.assumed) sizes.amounts.assign(kDefaultTurnBets.rbegin(), kDefaultTurnBets.rend());
  sizes.in_chips.resize(sizes.amounts.size());
  const bool may_hide_check = !layout.find(ColumnRole::check) && options.roles.empty();
  if (may_hide_check && columns.size() == sizes.amounts.size() + 1) {
    layout.columns[columns.back()].role = ColumnRole::check;
    return sizes;
  }
  if (columns.size() != sizes.amounts.size()) {
    return fail("bets",
                Message("bet-count",
                        "The report has %1 columns of frequencies, which does not fit %2 bet "
                        "sizes. Give the sizes in percent of the pot, in the order of the columns.")
                    .with(columns.size(), sizes.amounts.size()));
  }
  const bool nothing_left = all_rows(
      flops, [&](const ReportRow& row) { return frequency_sum(row) * scales.frequency > 0.99; });
  if (sizes.assumed && may_hide_check && nothing_left) {
    return fail("bets", Message("bet-or-check",
                                "The %1 frequencies add up to 100% in every row, so the last may "
                                "be a bet or the check. Give the bet sizes to settle it.")
                            .with(columns.size()));
  }
  return sizes;
}

void note_assumptions(const ReportLayout& layout, const ReportScales& scales, const BetSizes& sizes,
                      std::vector<Message>& notes) {
  if (sizes.assumed) {
    notes.push_back(Message("bets-assumed",
                            "The bets are assumed to be %1% of the pot, as in the default line.")
                        .with(format_numbers(sizes.amounts)));
  }
  if (sizes.chips_assumed) {
    notes.push_back(Message("bets-in-chips",
                            "The header's sizes %1 are read as chips. If they are in percent of "
                            "the pot, give them as the bet sizes.")
                        .with(format_numbers(sizes.amounts)));
  }
  if (sizes.amounts.empty())
    notes.push_back(Message("no-bets", "The report has no bet columns, so it has no average bet."));
  if (!layout.turn_moves.empty()) {
    notes.push_back(
        Message("later-node",
                "The frequencies are those of the player who acts after %1 on the turn.")
            .with(quote(layout.turn_moves)));
  }
  if (scales.equity == 1 && layout.format != ReportFormat::desktop_postflop) {
    notes.push_back(Message(
        "fractions", "No equity is above 1, so the report is read as fractions, not percent."));
  }
}

}  // namespace explorer::holdem
