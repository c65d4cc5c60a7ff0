#pragma once

#include <QCoreApplication>

#include "ui/design/tables/table.hpp"
#include "ui/models/video_poker/video_poker_model.hpp"

namespace explorer::ui {

struct PokerTables {
  Q_DECLARE_TR_FUNCTIONS(PokerTables)

 public:
  // The usual strategy values, with the progressive and the chosen one among them.
  static std::vector<double> listed_values(const Play& play);
  static Table curve(const Play& play, const std::vector<double>& values,
                     const std::map<double, video_poker::Overtake>& reasons);
  static Table overtakes(const video_poker::Game& game,
                         const std::vector<video_poker::Overtake>& overtakes);

  static Table outcomes(const video_poker::OutcomeTable& outcomes);
  static Table holds(const DealtHand& hand);
  static Table best_holds(const DealtHand& hand);
  static Table card(const video_poker::StrategyCard& card);
  static Table card_exceptions(const video_poker::StrategyCard& card);

 private:
  static Cell hold_cell(const video_poker::FiveCards& cards, video_poker::Hold hold);
};

}  // namespace explorer::ui
