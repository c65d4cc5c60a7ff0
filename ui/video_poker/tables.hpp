#pragma once

#include <QCoreApplication>

#include "ui/design/tables/table.hpp"
#include "ui/models/video_poker/video_poker_model.hpp"

namespace explorer::ui {

struct PokerTables {
  Q_DECLARE_TR_FUNCTIONS(PokerTables)

 public:
  static Table outcomes(const video_poker::Game& game, const video_poker::OutcomeTable& outcomes);
  static Table family(const Play& play, const std::vector<video_poker::Relative>& relatives);
  static Table holds(const DealtHand& hand);
  static Table best_holds(const DealtHand& hand);

  static Cell hold_cell(const video_poker::FiveCards& cards, video_poker::Hold hold);
};

}  // namespace explorer::ui
