#include "core/holdem/reports/tables.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/common/text.hpp"
#include "core/common/try.hpp"
#include "core/holdem/reports/cells.hpp"

namespace explorer::holdem {
namespace {

std::optional<Flop> flop_outside(CardSet cards) {
  std::vector<Card> absent;
  for (int index = 0; index < kDeckSize; ++index) {
    if (!cards.contains(Card(index))) absent.emplace_back(index);
  }
  return absent.size() == 3 ? std::optional(Flop(absent[0], absent[1], absent[2])) : std::nullopt;
}

}  // namespace

TableMaker::TableMaker(const ReportLayout& layout, const ReportOptions& options,
                       ReportScales scales, std::vector<HeaderSize> sizes, ReaderNotes& notes)
    : layout_(layout), options_(options), scales_(scales), sizes_(std::move(sizes)), notes_(notes) {
  if (sizes_.empty()) {
    notes.add(layout.faces_bet
                  ? Message("facing-bet",
                            "The player faces a bet, and can only fold, call or raise. So the "
                            "report has no average bet.")
                  : Message("no-bets", "The report has no bet columns, so it has no average bet."));
  }
  if (!layout.titles.moves.turn.empty()) {
    notes.add(Message("later-node",
                      "The frequencies are those of the player who acts after %1 on the turn.")
                  .with(quote(layout.titles.moves.turn)));
  }
  if (scales.equity == 1 && layout.format != ReportFormat::desktop_postflop) {
    notes.add(Message("fractions",
                      "No equity is above 1, so the report is read as fractions, not percent."));
  }
}

std::optional<Flop> TableMaker::shown_flop(const FlopRows& source, CardSet listed) {
  CardSet valued;
  for (const ReportRow& row : source.rows) valued = valued | row.card;
  // Three rows without values may be the flop's own, but one or two are unreached turns.
  const bool lists_only_turns = listed.size() == kTurnCount && listed.size() - valued.size() < 3;
  if (const auto flop = flop_outside(lists_only_turns ? listed : valued)) {
    notes_.add(Message("flop-from-rows",
                       "The flop is taken to be %1, the three cards that have no values.")
                   .with(to_string(*flop)));
    return flop;
  }
  if (layout_.titles.flop) {
    notes_.add(Message("flop-from-title", "The flop is taken to be %1, from the title.")
                   .with(to_string(*layout_.titles.flop)));
  }
  return layout_.titles.flop;
}

Result<std::pair<TurnTable, FlopOrigin>> TableMaker::make(const Flop& flop,
                                                          const FlopRows& source) {
  auto pot = options_.pot ? options_.pot : pot_from_eqr(source.rows, scales_);
  if (!pot) pot = stated_pot(source);
  if (const auto titled = layout_.titles.flop; titled && !source.flop && *titled != flop) {
    notes_.add(
        Message("title-flop-differs", "The title has the flop %1, but the rows are read for %2.")
            .with(to_string(*titled), to_string(flop)));
  }
  if (!pot && source.unread_eqr) return fail(*source.unread_eqr);
  TurnTable table{.flop = flop, .pot = pot ? *pot : assume_pot(flop)};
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
  note_doubts(table, !pot);
  FlopOrigin origin{layout_.format, layout_.titles.moves};
  if (!pot && !options_.own_line.flop_bet_percent) origin.pot_before_flop = options_.own_line.pot;
  return std::pair(std::move(table), std::move(origin));
}

std::optional<double> TableMaker::stated_pot(const FlopRows& source) {
  // A title may give the pot before the flop bet, from which the line's turn pot follows.
  const auto titled =
      layout_.titles.pot == options_.own_line.pot ? std::nullopt : layout_.titles.pot;
  const auto pot = source.pot ? source.pot : titled;
  if (pot)
    notes_.add(
        Message("pot-stated", "The turn pot is taken to be %1, from the report.").with(*pot));
  return pot;
}

double TableMaker::assume_pot(const Flop& flop) {
  const Spot& line = options_.own_line;
  const double usual_bet = default_flop_bet_percent(flop, line.wheel);
  const double pot = pot_after_call(
      line.pot, std::min(line.flop_bet_percent.value_or(usual_bet), 100 * line.stack / line.pot));
  notes_.add(Message("pot-assumed", "The pot is assumed to be %1, as in %2.")
                 .with(pot, name_of_line(pot == pot_after_call(kDefaultPot, usual_bet))));
  return pot;
}

std::vector<double> TableMaker::bet_percents(double pot) const {
  std::vector<double> percents(sizes_.size());
  std::ranges::transform(sizes_, percents.begin(), [pot](const HeaderSize& size) {
    // Rounded so that 40.8 of 27.2 is the same size as 150%.
    return size.kind == HeaderSize::Kind::percent ? size.amount
                                                  : std::round(size.amount / pot * 1e11) / 1e9;
  });
  return percents;
}

Result<TurnRow> TableMaker::make_row(const ReportRow& row, const TurnTable& table,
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

void TableMaker::note_doubts(const TurnTable& table, bool pot_is_assumed) {
  std::vector<Card> missing = table.flop.turns();
  std::erase_if(missing, [&](Card card) { return table.find(card) != nullptr; });
  if (!missing.empty()) {
    notes_.add(
        Message("missing-turns", "%1 has only %2 of its 49 turns, so its means leave out: %3.")
            .with(to_string(table.flop), table.rows.size(), to_string(missing)));
  }
  const double ev = table.mean()[Measure::ev].value_or(table.pot / 2);
  if (pot_is_assumed && (ev > 1.5 * table.pot || ev < 0.15 * table.pot)) {
    notes_.add(Message("pot-doubtful",
                       "The EVs do not fit a pot of %1. Give the pot, or bets in chips will have "
                       "the wrong size.")
                   .with(table.pot));
  }
}

}  // namespace explorer::holdem
