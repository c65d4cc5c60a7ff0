#pragma once

#include <QCoreApplication>

#include "core/blackjack/exact/grid.hpp"
#include "ui/design/sheet.hpp"

namespace explorer::ui {

struct BlackjackSheet {
  Q_DECLARE_TR_FUNCTIONS(BlackjackSheet)

 public:
  static Sheet card(const blackjack::Analysis& analysis, const blackjack::StrategyGrid& grid);
};

}  // namespace explorer::ui
