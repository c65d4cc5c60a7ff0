#pragma once

#include <QCoreApplication>

#include "ui/models/video_poker/money_model.hpp"

namespace explorer::ui {

struct MoneyWords {
  Q_DECLARE_TR_FUNCTIONS(MoneyWords)

 public:
  static QString unit(MoneyUnit unit);
  static QString amount(MoneyUnit unit, double money);         // "$12.50", "450 medals"
  static QString signed_amount(MoneyUnit unit, double money);  // With a plus for a win.
  static QString pace(const MoneyModel::Account& account);  // "10 hands at once, 400 deals an hour"
};

}  // namespace explorer::ui
