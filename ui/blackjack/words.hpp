#pragma once

#include <QCoreApplication>

#include "ui/models/blackjack/blackjack_model.hpp"

namespace explorer::ui {

struct BlackjackWords {
  Q_DECLARE_TR_FUNCTIONS(BlackjackWords)

 public:
  static QString action(blackjack::Action action);
  static QString short_action(blackjack::Action action);  // Where room is short.
  static QString letter(blackjack::Action action);
  static QString row(blackjack::Row row);
  static QString short_row(blackjack::Row row);  // Under a title that gives its kind.
  static QString deal(const HandInPlay& hand);
  static QString preset(const std::string& id);

  // Summaries, in players' words. The last has all that an analysis depends on.
  static QString main_rules(const blackjack::Setup& setup);
  static QString more_rules(const blackjack::Rules& rules);
  static QString table(const blackjack::Setup& setup);

  struct Term {
    QString name;
    QString meaning;
  };
  static Term setting(blackjack::Setting setting);
  static QString value(blackjack::Setting setting, const std::string& value);
};

}  // namespace explorer::ui
