#pragma once

// An analysis as players read it: one row for each total or pair.

#include <set>
#include <vector>

#include "core/blackjack/analysis.hpp"

namespace explorer::blackjack {

// The order in which players list upcards.
inline constexpr auto kUpcards = [] {
  auto values = kValues;
  std::ranges::rotate(values, values.begin() + 1);
  return values;
}();

struct Row {
  enum class Kind : std::uint8_t { hard, soft, blackjack, pair };
  Kind kind = Kind::hard;
  int number = 0;  // The total, or a pair's points.

  Value pair() const { return kValues[number - 1]; }
  auto operator<=>(const Row&) const = default;
};

// Hard 4 to 21, soft 12 to 21, blackjack, and the pairs if they may be split.
std::vector<Row> grid_rows(const Rules& rules);

Row row_of(const Hand& hand, const Rules& rules);
Hand example_hand(Row row);  // As short as can be.

// A hand whose cards call for another action than its total does.
struct Exception {
  Hand hand;
  Action action = Action::stand;
  double gain = 0;  // Over playing it by the row.
};

// The mean over the row's two-card hands (three-card for 21), by their chance of being dealt.
struct GridCell {
  Row row;
  Decision decision;
  Explanation explanation;
  std::vector<Exception> exceptions;  // Shortest hands first.

  // The best action leads the next by less than this share of the bet.
  static constexpr double kCloseCall = 0.01;
  bool is_close_call() const { return decision.margin() < kCloseCall; }
};

// The rows that the shoe can deal against an upcard.
using GridColumn = std::vector<GridCell>;

using StrategyGrid = PerValue<GridColumn>;

GridColumn grid_column(const Analysis& analysis, Value upcard);
StrategyGrid strategy_grid(const Analysis& analysis);
const GridCell* find_cell(const GridColumn& column, Row row);

// The cells whose best action differs between two grids.
using FlippedCells = std::set<std::pair<Row, Value>>;
FlippedCells flipped_cells(const StrategyGrid& before, const StrategyGrid& after);

// What early surrender has to beat, where it is chosen before the peek.
std::optional<double> best_before_peek(const Decision& decision);

}  // namespace explorer::blackjack
