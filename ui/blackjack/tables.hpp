#pragma once

#include <QCoreApplication>

#include "core/blackjack/counting/counting.hpp"
#include "ui/design/tables/table.hpp"

namespace explorer::ui {

struct BlackjackTables {
  Q_DECLARE_TR_FUNCTIONS(BlackjackTables)

 public:
  static Table by_upcard();  // Only the columns: the hand, and then each upcard.
  static Table upcard_grid(const std::vector<blackjack::Row>& rows,
                           const blackjack::GridColumn& column);
  static Table strategy_card(const std::vector<blackjack::Row>& rows,
                             const blackjack::StrategyGrid& grid,
                             const blackjack::FlippedCells& flipped);
  static QColor action_fill(blackjack::Action action);
  static QString card_marks();

  static Table actions(const blackjack::Decision& decision);
  static Table draws(const blackjack::Explanation& explanation, bool doubled);
  static QString exceptions(const blackjack::GridCell& cell, int most);
  static Table play_changes(const blackjack::CountTable& table, int count);
};

}  // namespace explorer::ui
