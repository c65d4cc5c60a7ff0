#pragma once

#include "ui/common/job.hpp"
#include "ui/video_poker/scene.hpp"

namespace explorer::ui {

class Note;
class TableView;

class OutcomesView : public PokerView {
  Q_OBJECT

 public:
  explicit OutcomesView(JobRunner& runner);

 protected:
  void refresh(const PokerScene& scene) override;

 private:
  Job* job_;
  Note* variance_;
  TableView* table_;
};

}  // namespace explorer::ui
