#pragma once

#include "ui/design/charts/bar_chart.hpp"
#include "ui/design/legend.hpp"
#include "ui/design/tables/table_view.hpp"
#include "ui/models/turn/turn_model.hpp"
#include "ui/page/view.hpp"

namespace explorer::ui {

// This flop's deltas and bets, averaged by factor.
class FactorsView : public View {
  Q_OBJECT

 public:
  explicit FactorsView(TurnModel& model);

 signals:
  void turn_picked(explorer::Card turn);

 protected:
  void refresh() override;

 private:
  void show_deltas(const TurnFigures& figures);
  void show_bets(const TurnFigures& figures);

  TurnModel& model_;
  Answer* answer_;
  TableView* table_;
  BarChart* deltas_;
  BarChart* bets_;
  Legend* legend_;
  QWidget* solve_;
  Panel* deltas_panel_;
  Panel* bets_panel_;
  std::vector<Card> stacked_;  // While the bets are by card.
};

}  // namespace explorer::ui
