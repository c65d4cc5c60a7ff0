#pragma once

#include <QCoreApplication>

#include "core/video_poker/advice/strategy_card.hpp"
#include "ui/design/sheet.hpp"
#include "ui/models/video_poker/play.hpp"

namespace explorer::ui {

// The strategy card on paper, and the words that it shares with the one on screen.
struct PokerSheet {
  Q_DECLARE_TR_FUNCTIONS(PokerSheet)

 public:
  static QString key();
  static Sheet card(const Play& play, const video_poker::StrategyCard& card);

 private:
  static QString summary(const Play& play, const video_poker::StrategyCard& card);
  static QString section_title(const video_poker::CardSection& section);
};

}  // namespace explorer::ui
