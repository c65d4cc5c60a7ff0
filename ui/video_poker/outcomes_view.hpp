#pragma once

#include "ui/design/tables/table_view.hpp"
#include "ui/models/video_poker/video_poker_model.hpp"
#include "ui/page/view.hpp"

namespace explorer::ui {

// How often each line pays, what it adds, and what the family's other games pay.
class OutcomesView : public View {
  Q_OBJECT

 public:
  explicit OutcomesView(VideoPokerModel& model);

 protected:
  void refresh() override;

 private:
  VideoPokerModel& model_;
  Answer* hits_;
  Answer* royal_share_;
  Answer* spread_;
  TableView* table_;
  Panel* panel_;
  TableView* family_;
  Panel* family_panel_;
};

}  // namespace explorer::ui
