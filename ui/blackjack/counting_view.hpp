#pragma once

#include "ui/blackjack/counted_view.hpp"
#include "ui/design/charts/bar_chart.hpp"
#include "ui/design/charts/line_chart.hpp"
#include "ui/design/choice.hpp"
#include "ui/design/slider.hpp"
#include "ui/design/tables/table_view.hpp"

namespace explorer::ui {

class CountingView : public CountedView {
  Q_OBJECT

 public:
  explicit CountingView(BlackjackModel& model);

 protected:
  void refresh() override;

 private:
  void show_removal(const blackjack::RemovalEffects& effects);
  void show_counts(const blackjack::CountTable& table);
  void show_ranking(const CountingModel::Ranking& ranking);
  QLayout* learning_choices();

  CountingModel& counting_;
  Answer* edge_at_count_;
  Answer* insurance_;
  Answer* learnt_;
  Slider* count_;
  QLabel* count_name_;
  QWidget* use_shoe_;
  LineChart* edge_;
  BarChart* removal_;
  Choice* system_;
  TableView* correlations_;
  TableView* changes_;
  Panel* edge_panel_;
  std::map<int, QPushButton*> numbers_;  // Of indices to learn.
  QPushButton* choose_again_;
};

}  // namespace explorer::ui
