#pragma once

#include <QCoreApplication>
#include <set>

#include "core/blackjack/counting/counting.hpp"
#include "ui/common/table.hpp"

namespace explorer::ui {

using StrategyGrid = blackjack::PerValue<blackjack::GridColumn>;

// The cells whose best action differs between two grids.
using FlippedCells = std::set<std::pair<blackjack::Row, blackjack::Value>>;
FlippedCells flipped_cells(const StrategyGrid& before, const StrategyGrid& after);

struct BlackjackTables {
  Q_DECLARE_TR_FUNCTIONS(BlackjackTables)

 public:
  // These two have a row for each of grid_rows.
  static Table upcard_grid(const blackjack::Rules& rules, const blackjack::GridColumn& column);
  static Table strategy_card(const blackjack::Rules& rules, const StrategyGrid& grid,
                             const FlippedCells& flipped);
  static QString card_legend();

  static Table actions(const blackjack::Decision& decision);
  static Table draws(const blackjack::Explanation& explanation, bool doubled);
  static QString exceptions(const blackjack::GridCell& cell, int most);
  static Table play_changes(const blackjack::CountTable& table, int count);
};

}  // namespace explorer::ui
