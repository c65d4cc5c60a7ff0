#include "core/holdem/reports/report.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "core/common/encoding.hpp"
#include "core/common/files.hpp"
#include "core/common/numbers.hpp"
#include "core/common/text.hpp"
#include "core/common/try.hpp"
#include "core/holdem/reports/cells.hpp"
#include "core/holdem/reports/sizes.hpp"

namespace explorer::holdem {
namespace {

Result<std::string> report_text(std::string_view bytes) {
  EXPLORER_CHECK(check_size(bytes.size(), kMostReportBytes));
  return decode_text(bytes).map(fold_width);
}

// Turns a report's rows into tables, noting each assumption once.
class TableMaker {
 public:
  TableMaker(const ReportLayout& layout, const ReportOptions& options, const ReportScales& scales,
             const BetSizes& sizes, std::vector<Message>& notes)
      : layout_(layout), options_(options), scales_(scales), sizes_(sizes), notes_(notes) {}

  Result<TurnTable> make(const FlopRows& source) {
    EXPLORER_TRY(const Flop flop, settle_flop(source));
    TurnTable table{.flop = flop, .pot = settle_pot(flop, source.rows)};
    const std::vector<double> percents = bet_percents(table.pot);
    table.bets = percents;
    std::ranges::sort(table.bets);
    table.bets.erase(std::ranges::unique(table.bets).begin(), table.bets.end());
    for (const ReportRow& row : source.rows) {
      auto made = make_row(row, table, percents);
      if (!made) return fail(at_line(row.line, made.error().cause));
      table.rows.push_back(std::move(*made));
    }
    std::ranges::sort(table.rows, std::greater(), &TurnRow::card);
    note_doubts(table);
    return table;
  }

 private:
  void note(const Message& message) {
    constexpr std::size_t kMostNotes = 30;
    if (!noted_.insert(message.text()).second || noted_.size() > kMostNotes) return;
    notes_.push_back(noted_.size() < kMostNotes
                         ? message
                         : Message("more-notes", "There are more notes like these."));
  }

  Result<Flop> settle_flop(const FlopRows& source) {
    if (source.flop || options_.flop) return source.flop ? *source.flop : *options_.flop;
    std::vector<Card> absent;
    for (int index = 0; index < kDeckSize; ++index) {
      if (std::ranges::count(source.rows, Card(index), &ReportRow::card) == 0)
        absent.emplace_back(index);
    }
    if (absent.size() == 3) {
      const Flop flop(absent[0], absent[1], absent[2]);
      note(Message("flop-from-rows",
                   "The flop is taken to be %1, the three cards that have no values.")
               .with(to_string(flop)));
      return flop;
    }
    if (!layout_.title_flop) {
      return fail(
          "flop",
          Message(
              "flop-unknown",
              "The report does not name its flop, and its %1 cards do not show it. Give the flop.")
              .with(source.rows.size()));
    }
    note(Message("flop-from-title", "The flop is taken to be %1, from the title.")
             .with(to_string(*layout_.title_flop)));
    return *layout_.title_flop;
  }

  double settle_pot(const Flop& flop, const std::vector<ReportRow>& rows) {
    if (options_.pot) return *options_.pot;
    if (const auto pot = pot_from_eqr(rows, scales_)) return *pot;
    const double pot = pot_after_call(kDefaultPot, default_flop_bet_percent(flop, options_.wheel));
    note(Message("pot-assumed", "The pot is assumed to be %1, as in the default line.").with(pot));
    pot_assumed_ = true;
    return pot;
  }

  std::vector<double> bet_percents(double pot) const {
    std::vector<double> percents = sizes_.amounts;
    for (std::size_t bet = 0; bet < percents.size(); ++bet) {
      // Rounded so that 40.8 of 27.2 is the same size as 150%.
      if (sizes_.in_chips[bet]) percents[bet] = std::round(percents[bet] / pot * 1e11) / 1e9;
    }
    return percents;
  }

  Result<TurnRow> make_row(const ReportRow& row, const TurnTable& table,
                           const std::vector<double>& percents) const {
    if (table.flop.set().contains(row.card)) {
      return fail(Message("turn-on-flop", "%1 is on the flop %2, so it cannot have values.")
                      .with(to_string(row.card), to_string(table.flop)));
    }
    TurnRow made{.card = row.card, .bet_mix = std::vector<double>(table.bets.size())};
    made.value[Measure::ev] = row.ev;
    if (row.equity) {
      EXPLORER_TRY(const double equity, check_limits(*row.equity, {0, 1 / scales_.equity}));
      made.value[Measure::equity] = equity * scales_.equity;
    }
    constexpr double kRounding = 0.035;  // Seven frequencies in whole percent can be off by this.
    const double sum =
        std::accumulate(row.frequencies.begin(), row.frequencies.end(), 0.0) * scales_.frequency;
    if (!percents.empty() &&
        (sum > 1 + kRounding || (layout_.find(ColumnRole::check) && sum < 1 - kRounding))) {
      return fail(Message("frequency-sum",
                          "The frequencies add up to %1%, not 100%. Check the row, and how the "
                          "columns are read.")
                      .with(100 * sum));
    }
    for (std::size_t bet = 0; bet < percents.size(); ++bet) {
      EXPLORER_TRY(const double frequency,
                   check_limits(row.frequencies[bet], {0, 1 / scales_.frequency}));
      made.bet_mix[std::ranges::find(table.bets, percents[bet]) - table.bets.begin()] +=
          frequency * scales_.frequency;
    }
    if (!percents.empty()) made.value[Measure::average_bet] = average_bet(table.bets, made.bet_mix);
    return made;
  }

  void note_doubts(const TurnTable& table) {
    std::vector<Card> missing = table.flop.turns();
    std::erase_if(missing, [&](Card card) { return table.find(card) != nullptr; });
    if (!missing.empty()) {
      note(Message("missing-turns", "%1 has only %2 of its 49 turns, so its means leave out: %3.")
               .with(to_string(table.flop), table.rows.size(), to_string(missing)));
    }
    const double ev = table.mean()[Measure::ev].value_or(table.pot / 2);
    if (pot_assumed_ && (ev > 1.5 * table.pot || ev < 0.15 * table.pot)) {
      note(Message("pot-doubtful",
                   "The EVs do not fit a pot of %1. Give the pot, or bets in chips will have the "
                   "wrong size.")
               .with(table.pot));
    }
  }

  const ReportLayout& layout_;
  const ReportOptions& options_;
  const ReportScales& scales_;
  const BetSizes& sizes_;
  std::vector<Message>& notes_;
  std::set<std::string> noted_;
  bool pot_assumed_ = false;
};

}  // namespace

Result<ReportPreview> preview_report(std::string_view bytes, const ReportOptions& options) {
  EXPLORER_TRY(const std::string text, report_text(bytes));
  EXPLORER_TRY(const ReportLayout layout, detect_layout(text, options));
  return static_cast<const ReportPreview&>(layout);
}

Result<Report> read_report(std::string_view bytes, const ReportOptions& options) {
  Report report;
  EXPLORER_TRY(const std::string text, report_text(bytes));
  EXPLORER_TRY(ReportLayout layout, detect_layout(text, options));
  EXPLORER_TRY(const std::vector<FlopRows> flops, read_rows(text, layout, report.notes));
  const ReportScales scales = detect_scales(layout, flops);
  EXPLORER_TRY(const BetSizes sizes, settle_bet_sizes(layout, flops, scales, options));
  note_assumptions(layout, scales, sizes, report.notes);
  report.turn_moves = layout.turn_moves;
  TableMaker maker(layout, options, scales, sizes, report.notes);
  for (const FlopRows& source : flops) {
    if (options.flop && source.flop && source.flop != options.flop) continue;
    EXPLORER_TRY(TurnTable table, maker.make(source));
    report.flops.push_back(std::move(table));
  }
  if (report.flops.empty())
    return fail(
        "flop",
        Message("flop-absent", "The report has no rows for %1.").with(to_string(*options.flop)));
  report.preview = static_cast<const ReportPreview&>(layout);
  return report;
}

}  // namespace explorer::holdem
