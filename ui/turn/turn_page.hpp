#pragma once

#include "ui/models/turn/turn_model.hpp"
#include "ui/page/page.hpp"

namespace explorer::ui {

class RangesView;
class SolveStatus;
class StrategyView;
class StudiesView;
class TurnSidebar;

class TurnPage : public Page {
  Q_OBJECT

 public:
  explicit TurnPage(TurnModel& model);

  void open_ranges(const QString& path);
  void open_study(const QString& path);
  void open_tree(const QString& path);
  void open_solve(const QString& path);
  void ask_and_open_solve();
  void ask_and_save_solve();
  void paste_report();

 protected:
  void show_inputs() override;

 private:
  void show_cost(BoardCostModel::Kind kind);

  TurnModel& model_;
  TurnSidebar* sidebar_;
  SolveStatus* solve_status_;
  StrategyView* strategy_;
  RangesView* ranges_;
  StudiesView* studies_;
};

}  // namespace explorer::ui
