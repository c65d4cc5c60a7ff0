#include "core/holdem/reports/sizes.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/common/text.hpp"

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

using Sizes = std::vector<HeaderSize>;

std::vector<double> amounts_of(const Sizes& sizes) {
  std::vector<double> amounts(sizes.size());
  std::ranges::transform(sizes, amounts.begin(), &HeaderSize::amount);
  return amounts;
}

Sizes in_percent(const std::vector<double>& percents) {
  Sizes sizes;
  for (const double percent : percents) sizes.push_back({HeaderSize::Kind::percent, percent});
  return sizes;
}

// Numbers with no unit are chips, unless they are the sizes of the user's line or the default one.
Sizes settle_units(Sizes sizes, const ReportOptions& options, ReaderNotes& notes) {
  if (std::ranges::count(sizes, HeaderSize::Kind::number, &HeaderSize::kind) == 0) return sizes;
  for (const double scale : {1.0, 100.0}) {
    std::vector<double> percents = amounts_of(sizes);
    for (double& percent : percents) percent = std::round(percent * scale * 1e6) / 1e6;
    if (std::ranges::is_permutation(percents, options.own_line.sizing.oop_turn) ||
        std::ranges::is_permutation(percents, kDefaultTurnBets)) {
      notes.add(Message("bets-in-percent",
                        "The header's sizes have no unit, and are assumed to be %1% of the pot.")
                    .with(format_numbers(percents)));
      return in_percent(percents);
    }
  }
  Sizes bare = sizes;
  std::erase_if(bare, [](const HeaderSize& size) { return size.kind != HeaderSize::Kind::number; });
  notes.add(Message("bets-in-chips",
                    "The header's sizes %1 are read as chips. If they are in percent of the pot, "
                    "give them as the bet sizes.")
                .with(format_numbers(amounts_of(bare))));
  return sizes;
}

tl::unexpected<Error> ask_for_size(const ReportLayout& layout, const Sizes& sizes) {
  const std::size_t column =
      layout.all(ColumnRole::bet)
          .at(std::ranges::find_if_not(sizes, &HeaderSize::is_known) - sizes.begin());
  const std::string& header = layout.columns[column].header;
  const Message problem =
      names_all_in(header)
          ? Message("all-in-size", "The report does not say how large the all-in in column %1 is.")
                .with(column + 1)
          : Message("unread-size", "No bet size can be read from %1, the header of column %2.")
                .with(quote(header), column + 1);
  return fail("bets",
              Message("size-needed", "%1 Give its size in percent of the pot.").with(problem));
}

// GTO+ lists the largest bet first.
Sizes assume_sizes(std::size_t columns, const ReportOptions& options, ReaderNotes& notes) {
  std::vector<double> percents = options.own_line.sizing.oop_turn;
  // A report with another number of sizes is not of the user's line. One column may be the check.
  const auto fits = [columns](std::size_t count) {
    return columns == count || columns == count + 1;
  };
  if (!fits(percents.size()) && fits(kDefaultTurnBets.size()))
    percents.assign(kDefaultTurnBets.begin(), kDefaultTurnBets.end());
  std::ranges::sort(percents, std::greater());
  notes.add(Message("bets-assumed", "The bets are assumed to be %1% of the pot, as in %2.")
                .with(format_numbers(percents),
                      name_of_line(std::ranges::is_permutation(percents, kDefaultTurnBets))));
  return in_percent(percents);
}

Result<void> fit_to_columns(ReportLayout& layout, const std::vector<FlopRows>& flops,
                            const ReportScales& scales, const ReportOptions& options,
                            const Sizes& sizes) {
  const std::vector<std::size_t> columns = layout.all(ColumnRole::bet);
  const bool may_hide_check = !layout.find(ColumnRole::check) && options.roles.empty();
  if (may_hide_check && columns.size() == sizes.size() + 1) {
    layout.columns[columns.back()].role = ColumnRole::check;
    return {};
  }
  if (columns.size() != sizes.size()) {
    return fail("bets",
                Message("bet-count",
                        "The report has %1 columns of frequencies, which does not fit %2 bet "
                        "sizes (%3). Give the sizes in percent of the pot, in the order of the "
                        "columns.")
                    .with(columns.size(), sizes.size(), format_numbers(amounts_of(sizes))));
  }
  const bool nothing_left = all_rows(
      flops, [&](const ReportRow& row) { return frequency_sum(row) * scales.frequency > 0.99; });
  if (options.bets.empty() && may_hide_check && nothing_left) {
    return fail("bets", Message("bet-or-check",
                                "The %1 frequencies add up to 100% in every row, so the last may "
                                "be a bet or the check. Give the bet sizes to settle it.")
                            .with(columns.size()));
  }
  return {};
}

}  // namespace

ReportScales detect_scales(const ReportLayout& layout, const std::vector<FlopRows>& flops) {
  ReportScales scales;
  const bool small_equities =
      all_rows(flops, [](const ReportRow& row) { return row.equity.value_or(2) <= 1; });
  if (small_equities && !layout.has_percent_signs(layout.find(ColumnRole::equity)))
    scales.equity = 1;
  // Rare bets in percent look like fractions, so small sums alone do not decide.
  const bool small_sums =
      all_rows(flops, [](const ReportRow& row) { return frequency_sum(row) < 1.05; });
  const bool sums_of_one =
      all_rows(flops, [](const ReportRow& row) { return frequency_sum(row) > 0.95; });
  if (small_sums && (sums_of_one || scales.equity == 1) &&
      !layout.has_percent_signs(layout.find(ColumnRole::bet)))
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

std::vector<HeaderSize> header_sizes(const ReportLayout& layout) {
  Sizes sizes;
  std::vector<double> numbers;
  for (const std::size_t column : layout.all(ColumnRole::bet)) {
    const HeaderSize& size = sizes.emplace_back(layout.header_size(column));
    if (size.kind == HeaderSize::Kind::number) numbers.push_back(size.amount);
  }
  const auto breaks_count = [](double a, double b) { return a != std::floor(a) || b != a + 1; };
  if (numbers.size() > 1 && std::ranges::adjacent_find(numbers, breaks_count) == numbers.end()) {
    std::ranges::replace(sizes, HeaderSize::Kind::number, HeaderSize(), &HeaderSize::kind);
  }
  return sizes;
}

Result<std::vector<HeaderSize>> settle_bet_sizes(ReportLayout& layout,
                                                 const std::vector<FlopRows>& flops,
                                                 const ReportScales& scales,
                                                 const ReportOptions& options, ReaderNotes& notes) {
  Sizes sizes = header_sizes(layout);
  if (sizes.empty()) return sizes;
  const std::size_t known = std::ranges::count_if(sizes, &HeaderSize::is_known);
  if (known > 0 && known + options.bets.size() == sizes.size()) {
    auto given = options.bets.begin();
    for (HeaderSize& size : sizes) {
      if (!size.is_known()) size = {HeaderSize::Kind::percent, *given++};
    }
    return settle_units(sizes, options, notes);
  }
  // The line's sizes stand in only where the report has nothing to say about any.
  if (options.bets.empty() && layout.header_hides_sizes) {
    return fail("bets", Message("header-misfit",
                                "The header's bet sizes do not line up with the columns. Give the "
                                "sizes in percent of the pot, in the order of the columns."));
  }
  if (options.bets.empty() &&
      std::ranges::count(sizes, HeaderSize::Kind::absent, &HeaderSize::kind) < std::ssize(sizes))
    return ask_for_size(layout, sizes);
  if (known == 0 && options.bets.size() > 1 && std::ranges::is_sorted(options.bets)) {
    notes.add(Message("bets-rising",
                      "The sizes %1 go to the columns from left to right. GTO+ lists the largest "
                      "bet first: if the report is from there, turn them round.")
                  .with(format_numbers(options.bets)));
  }
  if (known > 0 && amounts_of(sizes) != options.bets) {
    notes.add(Message("bets-replaced",
                      "The sizes given, %1% of the pot, take the place of those in the header.")
                  .with(format_numbers(options.bets)));
  }
  sizes =
      options.bets.empty() ? assume_sizes(sizes.size(), options, notes) : in_percent(options.bets);
  return fit_to_columns(layout, flops, scales, options, sizes).map([&] { return sizes; });
}

Message name_of_line(bool is_default) {
  return is_default ? Message("line", "the default line") : Message("line", "your line");
}

}  // namespace explorer::holdem
