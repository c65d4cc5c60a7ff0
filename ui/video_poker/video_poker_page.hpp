#pragma once

#include "ui/common/job.hpp"
#include "ui/video_poker/scene.hpp"

namespace explorer::ui {

class GamePanel;

class VideoPokerPage : public Page {
  Q_OBJECT

 public:
  explicit VideoPokerPage(JobRunner& runner);

  void open_game(const QString& path);

  bool has_card() const override { return true; }
  void make_card(const CardUse& use) override;

 private:
  void add_views(JobRunner& runner);
  void resume() override;
  void analyze_game();
  void analyze_pinned();
  PokerScene current_scene() const;
  void show_results();

  std::optional<video_poker::Analysis> analysis_;
  std::optional<video_poker::Analysis> pinned_;
  std::shared_ptr<const video_poker::Reasons> reasons_;
  bool outdated_ = true;  // The analysis is of an earlier game.
  Job* analysis_job_;
  Job* reasons_job_;
  Job* pinned_job_;
  Job* card_job_;
  GamePanel* panel_;
  Figure* payout_;
  Figure* frequency_;
  Figure* cost_;
  Figure* break_even_;
  std::vector<PokerView*> poker_views_;
};

}  // namespace explorer::ui
