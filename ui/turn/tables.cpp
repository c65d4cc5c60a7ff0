#include "ui/turn/tables.hpp"

#include <cmath>

#include "ui/common/card_grid.hpp"
#include "ui/common/format.hpp"
#include "ui/common/theme.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

// Each card's deltas, coloured against the largest of their measure.
class Deltas {
 public:
  explicit Deltas(const TurnTable& table) : table_(table), mean_(table.mean()) {
    for (const TurnRow& row : table.rows) {
      for (const Measure measure : kMeasures)
        largest_[measure] = std::max({largest_[measure].value_or(0), 1e-9,
                                      std::abs(delta(row.value, mean_)[measure].value_or(0))});
    }
  }

  Cell cell(Measure measure, std::optional<double> difference) const {
    Cell cell = TurnWords::delta_cell(measure, difference);
    if (difference) cell.fill = theme::heat(*difference / *largest_[measure]);
    return cell;
  }

  Cell cell(Measure measure, Card card) const {
    const TurnRow* row = table_.find(card);
    if (row == nullptr || !row->value[measure]) return {};
    Cell shown = cell(measure, delta(row->value, mean_)[measure]);
    const TurnWords::Style style = TurnWords::measure(measure);
    shown.tip =
        style.name + ' ' + plain_number(*row->value[measure] * style.scale) + ' ' + style.unit;
    return shown;
  }

 private:
  const TurnTable& table_;
  Measures mean_;
  Measures largest_;
};

}  // namespace

Table TurnTables::grid(const TurnScene& scene, Coloring coloring) {
  const Deltas deltas(scene.table);
  return card_grid(kDeckSize, [&](Card card, Cell& cell) {
    if (scene.table.flop.set().contains(card)) {
      cell.text += '\n' + tr("flop");
      cell.framed = true;
    } else if (const auto* factor = std::get_if<Factor>(&coloring)) {
      cell.bold = scene.factors(card).has(*factor);
      if (cell.bold) cell.fill = theme::tint(theme::Hue::teal);
      cell.text += cell.bold ? "\n1" : "\n";
    } else {
      const Cell measured = deltas.cell(std::get<Measure>(coloring), card);
      cell.text += '\n' + measured.text;
      cell.fill = measured.fill;
      cell.tip = measured.tip;
    }
  });
}

Table TurnTables::cards(const TurnScene& scene, const std::vector<Card>& cards) {
  const Deltas deltas(scene.table);
  Table table{{{tr("Card") + '\n' + QString::number(cards.size()), {}, tr("Card")}}};
  for (const Card card : cards)
    table.rows.push_back({{.text = card_text(card),
                           .order = card.index(),
                           .bold = true,
                           .centered = true,
                           .has_cards = true}});
  for (const Factor factor : kFactors) {
    int count = 0;
    for (std::size_t row = 0; row < cards.size(); ++row) {
      const bool has = scene.factors(cards[row]).has(factor);
      count += has ? 1 : 0;
      table.rows[row].push_back({.text = has ? "1" : "0",
                                 .number = has ? 1 : 0,
                                 .fill = has ? theme::tint(theme::Hue::teal, 0.7) : QColor(),
                                 .quiet = !has});
    }
    Table::Column& column = table.columns.emplace_back(TurnWords::factor(factor));
    column.name = column.title;
    column.title += '\n' + QString::number(count);
  }
  for (const Measure measure : kMeasures) {
    table.columns.push_back(TurnWords::delta_column(measure));
    for (std::size_t row = 0; row < cards.size(); ++row)
      table.rows[row].push_back(deltas.cell(measure, cards[row]));
  }
  return table;
}

Table TurnTables::factors(const TurnScene& scene) {
  const Deltas deltas(scene.table);
  Table table{{{tr("Factor")}, {tr("Cards")}}};
  for (const Measure measure : kMeasures) table.columns.push_back(TurnWords::delta_column(measure));
  table.columns.push_back({tr("Meaning")});
  for (const FactorSummary& summary : summarize_by_factor(scene.table, scene.rules)) {
    const Table::Column words = TurnWords::factor(summary.factor);
    auto& row = table.rows.emplace_back(std::vector{
        Cell{.text = words.title, .order = table.rows.size()}, number_cell(summary.cards, 0)});
    for (const Measure measure : kMeasures)
      row.push_back(deltas.cell(measure, summary.delta[measure]));
    row.push_back({.text = words.tip, .quiet = true});
  }
  return table;
}

Bars TurnTables::bet_mixes(const std::vector<double>& bets,
                           const std::vector<std::pair<QString, std::vector<double>>>& mixes) {
  Bars bars{.value_title = tr("Frequency"), .suffix = "%"};
  for (std::size_t bet = 0; bet < bets.size(); ++bet) {
    bars.sets.push_back({TurnWords::bet(bets[bet]), {}, theme::ramp(bet, bets.size())});
  }
  bars.sets.push_back({tr("Check"), {}, theme::passive()});
  for (const auto& [name, mix] : mixes) {
    if (mix.size() != bets.size() || bets.empty()) continue;
    bars.categories << name;
    double checked = 1;
    for (std::size_t bet = 0; bet < bets.size(); ++bet) {
      bars.sets[bet].values.push_back(100 * mix[bet]);
      checked -= mix[bet];
    }
    bars.sets.back().values.push_back(100 * std::max(0.0, checked));
  }
  return bars;
}

}  // namespace explorer::ui
