#pragma once

#include "ui/design/choice.hpp"
#include "ui/design/field.hpp"
#include "ui/design/fold.hpp"
#include "ui/design/slider.hpp"
#include "ui/video_poker/pay_table.hpp"

class QPushButton;

namespace explorer::ui {

// The game, its meter and how holds are chosen, with the rest folded below.
class PokerSidebar : public Form {
  Q_OBJECT

 public:
  explicit PokerSidebar(VideoPokerModel& model);

  void refresh();
  PayTable& pay_table() const { return *pay_table_; }

 private:
  // A question asked backwards: the strategy that meets it, and the click that plays that.
  struct Goal {
    const video_poker::Step* (CurveModel::*step)(const Play&) const;
    Note* answer;
    QWidget* use;
  };

  QWidget* with_slider(TextInput& input, Slider* slider, const QString& tip);
  QWidget* goals_form();
  QWidget* pace_form();
  void show_goals(const Play& play);
  void show_pace();

  VideoPokerModel& model_;
  Choice* games_;
  Slider* meter_;
  Slider* strategy_;
  QPushButton* best_;
  QPushButton* chase_;
  QWidget* strategy_row_ = nullptr;
  PayTable* pay_table_;
  std::vector<Goal> goals_;
  Field* meter_start_ = nullptr;
  Field* meter_mean_ = nullptr;
  Note* meter_answer_;
  Fold* pays_fold_ = nullptr;
  Fold* pace_fold_ = nullptr;
};

}  // namespace explorer::ui
