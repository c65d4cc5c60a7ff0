#pragma once

#include "ui/design/charts/line_chart.hpp"
#include "ui/design/tables/table_view.hpp"
#include "ui/turn/study/cost_words.hpp"
#include "ui/turn/study/study_part.hpp"

namespace explorer::ui {

// What the whole range's flop bet, or a single turn size, costs on the window's own board.
class BoardCostView : public StudyPart {
  Q_OBJECT

 public:
  explicit BoardCostView(TurnModel& model);

 protected:
  void refresh() override;

 private:
  using Games = BoardCostModel::Games;

  Panel* make_controls();
  void show_what_it_takes();
  void show_ways(const Games& games, const holdem::SimplificationCost& cost,
                 const CostWords& words);
  QString player_name(const Games& games) const;
  QString subject() const;
  static QString way_name(const Games& games, std::size_t way);
  static QString way_as_subject(const Games& games, std::size_t way);

  BoardCostModel& cost_;
  Answer* answer_;
  TableView* table_;
  LineChart* plot_;
  Choice* kind_ = nullptr;
  QWidget* other_bets_ = nullptr;
};

}  // namespace explorer::ui
