#pragma once

#include "core/blackjack/setup.hpp"
#include "ui/blackjack/tables.hpp"
#include "ui/common/sheet.hpp"

namespace explorer::ui {

struct BlackjackSheet {
  Q_DECLARE_TR_FUNCTIONS(BlackjackSheet)

 public:
  static Sheet card(const blackjack::Analysis& analysis, const StrategyGrid& grid);
};

}  // namespace explorer::ui
