#include "ui/turn/tables.hpp"

#include <cmath>
#include <numeric>
#include <ranges>

#include "core/holdem/turns/summaries.hpp"
#include "ui/design/playing_cards.hpp"
#include "ui/design/theme.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

// One figure on each turn, coloured against its largest delta.
class Deltas {
 public:
  Deltas(const TurnFigures& figures, Figure figure)
      : style(TurnWords::figure(figure, figures)),
        table_(figures.table_of(figure)),
        measure_(measure_of(figure)) {
    if (table_ == nullptr) return;
    mean = table_->mean()[measure_];
    for (const TurnRow& row : table_->rows)
      largest_ = std::max(largest_, std::abs(delta_of(row.card).value_or(0)));
  }

  std::optional<double> value_of(Card card) const {
    const TurnRow* row = table_ == nullptr ? nullptr : table_->find(card);
    return row == nullptr ? std::nullopt : row->value[measure_];
  }
  std::optional<double> delta_of(Card card) const {
    const std::optional<double> value = value_of(card);
    return value ? std::optional(*value - *mean) : std::nullopt;
  }
  QColor heat_of(Card card) const { return theme::heat(delta_of(card).value_or(0) / largest_); }

  Cell cell(Card card) const {
    Cell shown = style.delta(delta_of(card));
    if (shown.number)
      shown.tip = style.name + ' ' + plain_number(*value_of(card) * style.scale) + ' ' + style.unit;
    return shown;
  }

  TurnWords::Style style;
  std::optional<double> mean;

 private:
  const TurnTable* table_;
  Measure measure_;
  double largest_ = 1e-9;
};

Cell turn_cell(Card card) {
  return {.text = card_text(card), .order = card.index(), .bold = true, .has_cards = true};
}

void add_factors(const TurnFigures& figures, const std::vector<Card>& cards, Table& table) {
  const ClassifiedTurns turns(figures.flop, figures.rules);
  for (const AnyFactor& factor : all_factors(figures.own)) {
    const TurnSet marked = turns_with(factor, turns);
    int count = 0;
    for (std::size_t row = 0; row < cards.size(); ++row) {
      const bool has = marked[cards[row].index()];
      count += has ? 1 : 0;
      table.rows[row].push_back(flag_cell(has));
    }
    Table::Column& column = table.columns.emplace_back(TurnWords::any_factor(factor));
    column.name = column.title;
    column.title += '\n' + QString::number(count);
  }
}

}  // namespace

Table TurnTables::grid(const TurnFigures& figures, const Coloring& coloring) {
  const AnyFactor* factor = std::get_if<AnyFactor>(&coloring);
  const TurnSet marked = factor != nullptr ? figures.marked_by(*factor) : TurnSet();
  const Deltas deltas(figures, factor != nullptr ? Figure::ev : std::get<Figure>(coloring));
  Table table{std::vector<Table::Column>(kRankCount), std::vector<std::vector<Cell>>(kSuitCount)};
  for (int index = 0; index < kDeckSize; ++index) {
    const Card card = *DeckLayout().card_at(index);
    Cell& cell = table.rows[index / kRankCount].emplace_back(turn_cell(card));
    cell.centered = true;
    if (figures.flop.set().contains(card)) {
      cell = {.text = tr("flop"), .quiet = true, .centered = true, .framed = true};
    } else if (factor != nullptr) {
      const bool has = marked[card.index()];
      cell.fill = has ? theme::tint(theme::Hue::teal) : theme::tint(theme::Hue::slate, 0.15);
      cell.text += has ? "\n●" : "\n";
    } else {
      const Cell measured = deltas.cell(card);
      cell.text += '\n' + measured.text;
      cell.fill = measured.number ? deltas.heat_of(card) : theme::tint(theme::Hue::slate, 0.15);
      cell.tip = measured.tip;
    }
  }
  return table;
}

Table TurnTables::cards(const TurnFigures& figures, const std::vector<Card>& cards) {
  Table table{{{tr("Turn") + '\n' + QString::number(cards.size()),
                tr("Click a card for its strategy."), tr("Turn")}}};
  for (const Card card : cards) table.rows.push_back({turn_cell(card)});
  for (const Figure figure : kFigures.values()) {
    const Deltas deltas(figures, figure);
    table.columns.push_back(deltas.style.delta_column());
    for (std::size_t row = 0; row < cards.size(); ++row)
      table.rows[row].push_back(deltas.cell(cards[row]));
  }
  add_factors(figures, cards, table);
  return table;
}

Table TurnTables::cards_in_full(const TurnFigures& figures, const std::vector<Card>& cards) {
  Table table{{{tr("Flop")}, {tr("Turn")}}};
  for (const Card card : cards)
    table.rows.push_back({{qt_text(to_string(figures.flop))}, turn_cell(card)});
  for (const Figure figure : kFigures.values()) {
    const Deltas deltas(figures, figure);
    const TurnWords::Style& style = deltas.style;
    table.columns.insert(table.columns.end(), {{style.name + " (" + style.unit + ')'},
                                               {tr("Mean %1 (%2)").arg(style.name, style.unit)},
                                               style.delta_column()});
    for (std::size_t row = 0; row < cards.size(); ++row) {
      table.rows[row].insert(table.rows[row].end(),
                             {style.value(deltas.value_of(cards[row])), style.value(deltas.mean),
                              deltas.cell(cards[row])});
    }
  }
  add_factors(figures, cards, table);
  return table;
}

Table TurnTables::factors(const TurnFigures& figures) {
  Table table{{{tr("Factor")}, {tr("Cards")}}};
  for (const AnyFactor& factor : all_factors(figures.own)) {
    const Table::Column words = TurnWords::any_factor(factor);
    const std::size_t count = figures.marked_by(factor).count();
    table.rows.push_back({{.text = words.title, .order = table.rows.size(), .tip = words.tip},
                          number_cell(static_cast<double>(count), 0)});
  }
  for (const Figure figure : kFigures.values()) {
    const TurnWords::Style style = TurnWords::figure(figure, figures);
    const TurnTable* measured = figures.table_of(figure);
    table.columns.push_back(style.delta_column());
    for (auto row = table.rows.begin();
         const TurnsSummary& summary : summarize_turns(
             measured != nullptr ? *measured : TurnTable{figures.flop}, figures.rules, figures.own))
      (row++)->push_back(style.delta(summary.delta[measure_of(figure)]));
  }
  return table;
}

Bars TurnTables::bet_mixes(const std::vector<double>& bets,
                           const std::vector<std::pair<QString, std::vector<double>>>& mixes) {
  Bars bars{.suffix = "%"};
  if (bets.empty()) return bars;
  for (std::size_t bet = bets.size(); bet-- > 0;)
    bars.sets.push_back({TurnWords::bet(bets[bet]), {}, theme::bet(bet, bets.size())});
  bars.sets.push_back({tr("Check"), {}, theme::check_or_call()});
  for (const auto& [name, mix] : mixes) {
    if (mix.size() != bets.size()) continue;
    bars.categories << name;
    for (auto set = bars.sets.begin(); const double share : std::views::reverse(mix))
      (set++)->values.push_back(100 * share);
    bars.sets.back().values.push_back(
        100 * std::max(0.0, 1 - std::accumulate(mix.begin(), mix.end(), 0.0)));
  }
  return bars;
}

std::vector<Legend::Key> TurnTables::keys_of(const Bars& bars) {
  std::vector<Legend::Key> keys;
  for (const Bars::Set& set : std::views::reverse(bars.sets)) keys.push_back({set.color, set.name});
  return keys;
}

}  // namespace explorer::ui
