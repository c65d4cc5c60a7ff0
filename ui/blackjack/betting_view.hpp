#pragma once

#include "ui/blackjack/counted_view.hpp"
#include "ui/design/charts/line_chart.hpp"
#include "ui/design/charts/tier_chart.hpp"
#include "ui/design/tables/table_view.hpp"
#include "ui/models/blackjack/blackjack_model.hpp"

namespace explorer::ui {

// What to bet, what it wins an hour, and what it risks.
class BettingView : public CountedView {
  Q_OBJECT

 public:
  // `show_counting` brings the count's inputs into sight.
  BettingView(BlackjackModel& model, const std::function<void()>& show_counting);

 protected:
  void refresh() override;

 private:
  void show_answers(const BettingModel::Figures& figures);
  void show_best(const BettingModel::Figures& figures);
  void show_progress(const BettingModel::Figures& figures);
  QString subject() const;

  BettingModel& betting_;
  CountingModel& counting_;
  Answer* win_;
  Answer* risk_;
  Answer* long_run_;
  QPushButton* counted_as_;
  TierChart* ramp_;
  QPushButton* use_best_;
  Label* best_;
  Label* progress_;
  QPushButton* stop_;
  LineChart* fan_;
  TableView* penetrations_;
  Panel* fan_panel_ = nullptr;
};

}  // namespace explorer::ui
