#pragma once

#include <QCoreApplication>

#include "ui/design/sheet.hpp"
#include "ui/models/blackjack/blackjack_model.hpp"

namespace explorer::ui {

struct BlackjackSheet {
  Q_DECLARE_TR_FUNCTIONS(BlackjackSheet)

 public:
  static Sheet card(const BlackjackModel& model);  // Its `paper` must be current.
};

}  // namespace explorer::ui
