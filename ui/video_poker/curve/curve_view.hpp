#pragma once

#include "ui/design/charts/line_chart.hpp"
#include "ui/design/choice.hpp"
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
  void show_chart_choice(const Play& play);
  void show_strategies(const CurveModel::Listed& listed);

  VideoPokerModel& model_;
  Answer* payout_;
  Answer* frequency_;
  Answer* break_even_;
  LineChart* chart_;
  TableView* strategies_;
  TableView* overtakes_;
  Choice* kind_;
  QWidget* whole_;
  Panel* chart_panel_ = nullptr;
  QWidget* stretch_ = nullptr;
  QWidget* own_values_ = nullptr;
  std::vector<double> own_rows_;  // As last shown.
  // By stretch, since a drag changes few rows and each takes a while to put in words.
  std::map<std::pair<double, double>, Cell> changes_;
  std::shared_ptr<const CurveModel::Reasons> changes_of_;
  std::vector<video_poker::Overtake> listed_;
};

}  // namespace explorer::ui
