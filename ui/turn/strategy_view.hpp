#pragma once

#include "ui/common/page.hpp"
#include "ui/turn/solver_panel.hpp"

namespace explorer::ui {

class Choice;
class HandGrid;
class TableView;

// The solved strategy at one point of one turn card, and the way on down to the river.
class StrategyView : public SceneView<std::weak_ptr<SharedSolver>> {
  Q_OBJECT

 public:
  explicit StrategyView(JobRunner& runner);

  void set_flop(const holdem::Flop& flop);
  void start_at(Card turn);

 protected:
  void refresh(const std::weak_ptr<SharedSolver>& solver) override;

 private:
  void go(std::variant<int, Card> step, const QString& label);
  void go_back();
  void show_position();
  void show_hands();

  Job* job_;
  std::optional<holdem::Flop> flop_;
  holdem::Path path_;
  QStringList trail_;  // One label for each step of the path.
  holdem::Position position_;
  bool position_is_current_ = false;
  std::optional<holdem::HandClass> picked_;
  Choice* turn_;
  Choice* shown_;
  QWidget* back_;
  Note* heading_;
  HandGrid* grid_;
  TableView* moves_;
  TableView* deck_;
  TableView* hands_;
};

}  // namespace explorer::ui
