#pragma once

#include "ui/design/tables/table_view.hpp"
#include "ui/models/video_poker/video_poker_model.hpp"
#include "ui/page/view.hpp"

class QLayout;

namespace explorer::ui {

// A strategy that a person can follow, and what it gives up.
class CardView : public View {
  Q_OBJECT

 public:
  CardView(VideoPokerModel& model, QLayout* paper_actions);

 signals:
  void hand_dealt();

 protected:
  void refresh() override;

 private:
  void deal(const video_poker::FiveCards& cards);

  VideoPokerModel& model_;
  std::shared_ptr<const Task<Play, video_poker::StrategyCard>::Answer> shown_;
  Answer* payout_;
  Answer* perfect_;
  Answer* length_;
  TableView* lines_;
  TableView* exceptions_;
};

}  // namespace explorer::ui
