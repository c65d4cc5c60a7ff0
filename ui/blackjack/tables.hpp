#pragma once

#include <QCoreApplication>
#include <set>

#include "core/blackjack/counting/counting.hpp"
#include "ui/common/table.hpp"

namespace explorer::ui {

using blackjack::FlippedCells;
using blackjack::StrategyGrid;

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
