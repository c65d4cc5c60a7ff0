#pragma once

#include <QCoreApplication>

#include "core/blackjack/exact/grid.hpp"
#include "core/blackjack/setup.hpp"

namespace explorer::ui {

struct BlackjackWords {
  Q_DECLARE_TR_FUNCTIONS(BlackjackWords)

 public:
  static QString action(blackjack::Action action);
  static QString letter(blackjack::Action action);
  static QString row(blackjack::Row row);
  static QString preset(const std::string& id);
  static QString count_system(const std::string& id);

  struct Term {
    QString name;
    QString meaning;
  };
  static Term setting(blackjack::Setting setting);
  static QString value(blackjack::Setting setting, const std::string& value);
};

}  // namespace explorer::ui
