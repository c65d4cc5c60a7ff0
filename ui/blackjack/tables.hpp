#pragma once

#include <QCoreApplication>

#include "ui/design/tables/table.hpp"
#include "ui/models/blackjack/blackjack_model.hpp"

namespace explorer::ui {

struct BlackjackTables {
  Q_DECLARE_TR_FUNCTIONS(BlackjackTables)

 public:
  static Table by_upcard();  // Only the columns: the hand, and then each upcard.
  static Table upcard_grid(const std::vector<blackjack::Row>& rows,
                           const blackjack::GridColumn& column);
  static Table strategy_card(const std::vector<blackjack::Row>& rows, const SolvedTable& solved,
                             const blackjack::Strategy& card);
  static QColor action_fill(blackjack::Action action);
  static QString card_marks();
  static QString charlie_note();

  static Table actions(const blackjack::Decision& decision);
  static Table draws(const blackjack::Explanation& explanation, bool doubled);
  static QString exceptions(const blackjack::GridCell& cell, int most);
};

}  // namespace explorer::ui
