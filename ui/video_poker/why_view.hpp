#pragma once

#include "ui/common/field.hpp"
#include "ui/video_poker/scene.hpp"

namespace explorer::ui {

class TableView;

// Questions about the curve: which strategy meets a goal, and why a stretch of it bends.
class WhyView : public PokerView {
  Q_OBJECT

 public:
  explicit WhyView(Inputs& inputs);

 protected:
  void refresh(const PokerScene& scene) override;

 private:
  const video_poker::Step* within_budget() const;
  const video_poker::Step* reaching_goal() const;
  QString describe(const video_poker::Step* step) const;

  NumberField* budget_;
  NumberField* goal_;
  Note* budget_answer_;
  Note* goal_answer_;
  QWidget* use_goal_;
  NumberField* low_;
  NumberField* high_;
  TableView* table_;
  std::vector<video_poker::Overtake> overtakes_;
};

}  // namespace explorer::ui
