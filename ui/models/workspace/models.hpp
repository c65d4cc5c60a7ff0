#pragma once

#include "ui/models/blackjack/blackjack_model.hpp"
#include "ui/models/turn/turn_model.hpp"
#include "ui/models/video_poker/video_poker_model.hpp"
#include "ui/models/workspace/workspace_file.hpp"

namespace explorer::ui {

// The three tabs' models, and their inputs taken together.
class Models : public QObject {
  Q_OBJECT

 public:
  explicit Models(JobRunner& runner);

  Workspace inputs() const;
  Result<void> check(const Workspace& workspace) const;
  void restore(const Workspace& workspace);

  BlackjackModel blackjack;
  VideoPokerModel video_poker;
  TurnModel turn;

 signals:
  void edited();

 private:
  std::array<TabModel*, kTabKeys.size()> tabs_;
};

}  // namespace explorer::ui
