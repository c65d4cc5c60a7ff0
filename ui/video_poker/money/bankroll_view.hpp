#pragma once

#include "ui/design/charts/line_chart.hpp"
#include "ui/design/tables/table_view.hpp"
#include "ui/models/video_poker/video_poker_model.hpp"
#include "ui/page/view.hpp"

namespace explorer::ui {

// What play costs an hour, what a trip risks, and one of three charts.
class BankrollView : public View {
  Q_OBJECT

 public:
  explicit BankrollView(VideoPokerModel& model);

 protected:
  void refresh() override;

 private:
  Panel* make_charts();
  QString trip_subject() const;
  QString chart_subject() const;
  void show_money();
  void show_risks();
  void show_wait();
  void show_tournament();

  BankrollModel& model_;
  Snapshot<MoneyModel::Account>& account_;
  Answer* hourly_;
  Answer* broke_;
  Answer* royal_first_;
  TableView* risks_;
  TableView* money_;
  LineChart* final_;
  LineChart* waiting_;
  TableView* royals_;
  LineChart* tournament_;
  Label* verdict_;
  Label* terms_;
  Panel* trip_ = nullptr;
  Panel* charts_ = nullptr;
  std::map<BankrollModel::Chart, std::vector<QWidget*>> parts_;  // That go with each chart.
};

}  // namespace explorer::ui
