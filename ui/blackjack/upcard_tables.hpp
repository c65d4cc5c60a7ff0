#pragma once

#include <QCoreApplication>

#include "ui/design/tables/table.hpp"
#include "ui/models/blackjack/blackjack_model.hpp"

namespace explorer::ui {

// The tables over all upcards.
struct UpcardTables {
  Q_DECLARE_TR_FUNCTIONS(UpcardTables)

 public:
  static Table dealer(const blackjack::Analysis& analysis);
  static Table hands(const SolvedTable& solved);
  static Table edge(const SolvedTable& solved);
};

}  // namespace explorer::ui
