#pragma once

#include <QCoreApplication>
#include <QString>

#include "ui/models/video_poker/play.hpp"

namespace explorer::ui {

struct PokerWords {
  Q_DECLARE_TR_FUNCTIONS(PokerWords)

 public:
  static QString play(const Play& play);   // The game, its meter and its strategy value.
  static QString holds(const Play& play);  // How they are chosen.
  static QString line(const video_poker::PayLine& line);
  static QString royal_every(const video_poker::Step& step);
  static QString wheel_caveat(const video_poker::Game& game);  // Empty for a game with none.
};

}  // namespace explorer::ui
