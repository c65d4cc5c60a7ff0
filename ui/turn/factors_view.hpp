#pragma once

#include "ui/design/charts/bar_chart.hpp"
#include "ui/design/legend.hpp"
#include "ui/design/tables/table_view.hpp"
#include "ui/turn/turns_view.hpp"

namespace explorer::ui {

// This flop's deltas and bets, averaged by factor.
class FactorsView : public TurnsView {
  Q_OBJECT

 public:
  explicit FactorsView(TurnModel& model);

 signals:
  void cost_wanted();

 protected:
  void refresh() override;

 private:
  void show_deltas(const TurnFigures& figures);
  void show_bets(const TurnFigures& figures);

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
