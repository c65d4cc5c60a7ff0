#pragma once

#include <QCoreApplication>

#include "ui/design/tables/table.hpp"
#include "ui/models/video_poker/bankroll_model.hpp"

namespace explorer::ui {

struct BankrollTables {
  Q_DECLARE_TR_FUNCTIONS(BankrollTables)

 public:
  static QString trip(const BankrollModel::Trip& trip);
  static QString doubles(const video_poker::Stakes& stakes);  // To end a title with, or empty.

  static Table risks(const BankrollModel::Trip& trip, const video_poker::RiskComparison& all);
  // The rows about going broke wait for the risks.
  static Table money(const MoneyModel::Account& account, const video_poker::RiskComparison* risks,
                     std::optional<double> wanted_ruin);
  static Table royals(const BankrollModel::Wait& wait);
};

}  // namespace explorer::ui
