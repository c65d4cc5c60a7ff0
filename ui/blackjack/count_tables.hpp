#pragma once

#include <QCoreApplication>

#include "ui/design/tables/table.hpp"
#include "ui/models/blackjack/betting_model.hpp"

namespace explorer::ui {

struct CountTables {
  Q_DECLARE_TR_FUNCTIONS(CountTables)

 public:
  // The play at `count` is orange.
  static Table ranked(const CountingModel::Ranking& ranking, const blackjack::Strategy& card,
                      int count);
  static Table index_plays(const blackjack::Strategy& card);
  static Table ramp(const blackjack::Ramp& ramp, const blackjack::Tags& tags, double unit);
  static Table penetrations(const BettingModel::Figures& figures);
};

}  // namespace explorer::ui
