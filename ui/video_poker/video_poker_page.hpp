#pragma once

#include "ui/models/video_poker/video_poker_model.hpp"
#include "ui/page/page.hpp"

namespace explorer::ui {

class PokerSidebar;

class VideoPokerPage : public Page {
  Q_OBJECT

 public:
  explicit VideoPokerPage(VideoPokerModel& model);
  void open_game(const QString& path);

 protected:
  void show_inputs() override;
  QString caution() const override;
  bool is_answer_near() const override;

 private:
  VideoPokerModel& model_;
  PokerSidebar* sidebar_;
};

}  // namespace explorer::ui
