#pragma once

#include "core/video_poker/advice/strategy_card.hpp"
#include "ui/common/job.hpp"
#include "ui/video_poker/scene.hpp"

namespace explorer::ui {

class Note;
class TableView;

class CardView : public PokerView {
  Q_OBJECT

 public:
  explicit CardView(JobRunner& runner);

 protected:
  void refresh(const PokerScene& scene) override;

 private:
  void show_card(const PokerScene& scene);

  Job* job_;
  video_poker::StrategyCard card_;
  Note* summary_;
  TableView* lines_;
  TableView* exceptions_;
};

}  // namespace explorer::ui
