#pragma once

#include <QCoreApplication>

#include "core/video_poker/advice/strategy_card.hpp"
#include "ui/common/table.hpp"
#include "ui/video_poker/scene.hpp"

namespace explorer::ui {

struct PokerTables {
  Q_DECLARE_TR_FUNCTIONS(PokerTables)

 public:
  // The usual strategy values, with the progressive among them.
  static std::vector<double> listed_values(const PokerScene& scene);
  // `reasons` holds the main overtake up to each usual value.
  static Table curve(const PokerScene& scene, const std::map<double, QString>& reasons);
  static Table overtakes(const video_poker::Game& game,
                         const std::vector<video_poker::Overtake>& overtakes);

  static Table outcomes(const video_poker::OutcomeTable& outcomes);
  static Table holds(const video_poker::Game& game, const video_poker::FiveCards& cards,
                     const video_poker::HandAnalysis& hand);
  static Table best_holds(const video_poker::FiveCards& cards,
                          const video_poker::HandAnalysis& hand, double strategy_royal);

  static Table card(const video_poker::StrategyCard& card);
  static Table card_exceptions(const video_poker::StrategyCard& card);

 private:
  static Cell hold_cell(const video_poker::FiveCards& cards, video_poker::Hold hold);
};

}  // namespace explorer::ui
