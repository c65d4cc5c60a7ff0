#pragma once

#include "core/video_poker/risk/risk.hpp"
#include "ui/common/field.hpp"
#include "ui/common/job.hpp"
#include "ui/video_poker/scene.hpp"

namespace explorer::ui {

class LineChart;
class TableView;

class RiskView : public PokerView {
  Q_OBJECT

 public:
  RiskView(JobRunner& runner, Inputs& inputs);

 protected:
  void refresh(const PokerScene& scene) override;

 private:
  void show_table(const video_poker::Risk& chosen, const video_poker::Risk& best);
  void show_chart(const video_poker::Risk& chosen, const video_poker::Risk& best);

  Job* job_;
  NumberField* bankroll_;
  NumberField* hands_;
  TableView* table_;
  LineChart* chart_;
  Note* caveat_;
};

}  // namespace explorer::ui
