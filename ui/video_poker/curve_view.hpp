#pragma once

#include "ui/design/charts/line_chart.hpp"
#include "ui/design/tables/table_view.hpp"
#include "ui/models/video_poker/video_poker_model.hpp"
#include "ui/page/view.hpp"

namespace explorer::ui {

// Payout against royal frequency, with its table and the reasons why it bends.
class CurveView : public View {
  Q_OBJECT

 public:
  explicit CurveView(VideoPokerModel& model);

 signals:
  void hand_dealt();

 protected:
  void refresh() override;

 private:
  Panel* make_listing();
  void show_answers(const Play& play);
  void show_chart(const Play& play);
  void show_strategies(const Play& play);

  VideoPokerModel& model_;
  Answer* payout_;
  Answer* frequency_;
  Answer* break_even_;
  LineChart* chart_;
  TableView* strategies_;
  TableView* overtakes_;
  QWidget* stretch_ = nullptr;
  std::vector<video_poker::Overtake> listed_;
};

}  // namespace explorer::ui
