#pragma once

#include "ui/design/charts/line_chart.hpp"
#include "ui/design/tables/table_view.hpp"
#include "ui/models/video_poker/video_poker_model.hpp"
#include "ui/page/view.hpp"

namespace explorer::ui {

// What a session risks, and how long the wait for a royal is.
class BankrollView : public View {
  Q_OBJECT

 public:
  explicit BankrollView(VideoPokerModel& model);

 protected:
  void refresh() override;

 private:
  void show_risks();
  void show_wait(const BankrollModel::Wait& wait);

  BankrollModel& model_;
  Answer* broke_;
  Answer* royal_first_;
  Answer* ahead_;
  TableView* table_;
  LineChart* final_;
  LineChart* waiting_;
  Label* royals_;
  Panel* session_ = nullptr;
};

}  // namespace explorer::ui
