#pragma once

#include "ui/design/panel.hpp"
#include "ui/design/step_line.hpp"
#include "ui/models/turn/strategy_walk.hpp"

namespace explorer::ui {

using ShownWalk = std::shared_ptr<const Task<StrategyWalk::Place, StrategyWalk::View>::Answer>;

// The line of moves and cards, over a sentence about the point on it that is shown.
class StrategyLine : public Panel {
  Q_OBJECT

 public:
  explicit StrategyLine(StrategyWalk& walk);

  // `position` is the walk's, with or without the locks.
  void show_walk(const ShownWalk& shown, const holdem::Position& position);
  QString trail() const;  // The board and the moves so far.

 private:
  StrategyLine(StrategyWalk& walk, QBoxLayout* body);

  QString sentence(const holdem::Position& position) const;
  StepLine::Item last_item() const;
  void pick(int index);

  StrategyWalk& walk_;
  ShownWalk shown_;
  StepLine* steps_;
  QWidget* back_;
  QWidget* forward_;
  Label* sentence_;
  Label* stakes_;
};

}  // namespace explorer::ui
