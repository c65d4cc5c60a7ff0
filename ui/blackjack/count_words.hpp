#pragma once

#include <QCoreApplication>

#include "core/blackjack/betting/outlook.hpp"
#include "core/blackjack/strategy/strategy.hpp"

namespace explorer::ui {

// The words of counting and betting.
struct CountWords {
  Q_DECLARE_TR_FUNCTIONS(CountWords)

 public:
  static QString system(const std::optional<blackjack::Tags>& tags);
  static QString kind(const blackjack::Tags& tags);  // "True count" or "Running count".
  static QString counting(const blackjack::CountedTable& table);  // "Hi-Lo, 75% dealt".
  static QString table(const blackjack::CountedTable& table);     // With the tags and the rules.
  static QString indices(const blackjack::Strategy& card);        // "18 indices".
  static QString ramp(const blackjack::Ramp& ramp);
  static QString cell(blackjack::CardCell cell);  // "Hard 16 v T".
  static QString letters(blackjack::Play play);   // "Dh".
  static QString play(blackjack::Play play);      // "Double, or else hit".

  static QString count(double count);  // "+2"
  static QString money(double amount);
  // "16.6 ± 0.4", to the digit that the error reaches.
  static QString estimate(blackjack::Estimate estimate, const QString& suffix = {});
};

}  // namespace explorer::ui
