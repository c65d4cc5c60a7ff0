#pragma once

#include "ui/design/charts/bar_chart.hpp"
#include "ui/design/charts/line_chart.hpp"
#include "ui/design/choice.hpp"
#include "ui/design/slider.hpp"
#include "ui/design/tables/table_view.hpp"
#include "ui/models/blackjack/blackjack_model.hpp"
#include "ui/page/view.hpp"

namespace explorer::ui {

class CountingView : public View {
  Q_OBJECT

 public:
  explicit CountingView(BlackjackModel& model);

 protected:
  void refresh() override;

 private:
  void show_removal(const blackjack::RemovalEffects& effects);
  void show_counts(const blackjack::CountTable& table);
  QString subject_of_counts() const;

  BlackjackModel& model_;
  CountingModel& counting_;
  Answer* edge_at_count_;
  Answer* insurance_;
  Answer* correlation_;
  Slider* count_;
  QWidget* use_shoe_;
  LineChart* edge_;
  BarChart* removal_;
  Choice* system_;
  TableView* correlations_;
  TableView* changes_;
  Panel* edge_panel_;
};

}  // namespace explorer::ui
