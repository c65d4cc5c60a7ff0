#pragma once

#include <QCoreApplication>

#include "core/video_poker/advice/strategy_card.hpp"
#include "ui/design/tables/table.hpp"
#include "ui/models/video_poker/play.hpp"

namespace explorer::ui {

struct CardTables {
  Q_DECLARE_TR_FUNCTIONS(CardTables)

 public:
  static constexpr int kFirstExampleColumn = 3;

  static Table lines(const video_poker::StrategyCard& card);
  static Table exceptions(const video_poker::StrategyCard& card);
  static Table swaps(const Play& play, const video_poker::StrategyCard& card);
  static QString climb(const video_poker::CardClimb& climb);  // What the swaps are worth.
};

}  // namespace explorer::ui
